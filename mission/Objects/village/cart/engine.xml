<engine>
  <component id="mesh" type="mesh" />
  <component id="body" type="collider" size="1.9 1.6 2.6" position="0 0.8 0" />
</engine>
