<engine>
  <component id="mesh" type="mesh" />
  <component id="body" type="collider" size="1.2 0.9 1.5" position="0 0.45 0" />
</engine>
