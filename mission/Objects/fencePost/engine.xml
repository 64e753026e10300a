<engine>
  <component id="mesh" type="mesh" />
  <component id="body" type="collider" size="0.24 1.9 0.24" position="0 0.55 0" />
</engine>
