<engine>
  <component id="mesh" type="mesh" />
  <component id="body" type="collider" size="2.2 0.85 2.1" position="0 0.43 0" />
</engine>
