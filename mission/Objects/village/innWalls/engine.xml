<engine>
  <component id="mesh" type="mesh" />
  <component id="body" type="collider" size="6.6 9 9.4" position="0 3.5 0" />
</engine>
