<engine>
  <component id="stone" type="solid" size="1.1 1 0.5" texture="Textures/ashlar.png" textureSize="4" />
</engine>
