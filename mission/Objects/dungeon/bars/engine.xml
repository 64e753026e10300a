<engine>
  <component id="mesh" type="mesh" />
  <component id="body" type="collider" size="1 3 0.12" position="0 1.5 0" />
</engine>
