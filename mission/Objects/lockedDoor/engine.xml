<engine>
  <component id="mesh" type="mesh" />
  <component id="body" type="collider" size="1.6 2.6 0.2" position="0 1.3 0" />
  <!-- It swings about its left edge. -->
  <component id="mover" type="mover" offset="-0.8 0 -0.8" turn="0 90 0" duration="0.8" />
  <component id="interact" type="interact" prompt="Unlock the door" position="0 1.2 0" />
  <component id="script" type="script" script="starter/lockedDoor" />
</engine>
