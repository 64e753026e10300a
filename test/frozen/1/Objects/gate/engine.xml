<engine>
  <component id="mesh" type="mesh" />
  <component id="body" type="collider" size="5 3.6 0.4" position="0 1.6 0" />
  <!-- It sinks into the ground. -->
  <component id="mover" type="mover" offset="0 -3.7 0" duration="2" />
</engine>
