<engine>
  <component id="mesh" type="mesh" />
  <component id="body" type="collider" size="3 2.2 1.9" position="0 1.1 0" />
</engine>
