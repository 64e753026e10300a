<engine>
  <component id="mesh" type="mesh" />
  <component id="body" type="collider" size="4 4.6 0.2" position="0 2.3 0" />
  <component id="mover" type="mover" offset="0 3.5 0" duration="1.5" />
</engine>
