<engine>
  <component id="mesh" type="mesh" />
  <component id="body" type="collider" size="5.8 6 7.4" position="0 2 0" />
</engine>
