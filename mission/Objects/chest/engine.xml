<engine>
  <component id="mesh" type="mesh" />
  <component id="body" type="collider" size="1.1 0.84 0.7" position="0 0.42 0" />
  <component id="interact" type="interact" prompt="Open the chest" position="0 0.5 0" />
  <component id="script" type="script" script="starter/chest" />
</engine>
