<engine>
  <component id="mesh" type="mesh" />
  <!-- It turns about its hub, which is half sunk in the ground. -->
  <component id="mover" type="mover" offset="0 0 0" turn="-60 0 0" duration="0.4" />
  <component id="interact" type="interact" prompt="Pull the lever" position="0 0.7 0" />
  <component id="script" type="script" script="starter/lever" />
</engine>
