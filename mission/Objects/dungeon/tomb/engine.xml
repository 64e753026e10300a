<engine>
  <component id="mesh" type="mesh" />
  <component id="body" type="collider" size="1.26 0.9 2.46" position="0 0.45 0" />
</engine>
