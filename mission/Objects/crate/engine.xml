<engine>
  <component id="mesh" type="mesh" />
  <component id="body" type="collider" size="1 1 1" position="0 0.5 0" />
</engine>
