<editor tags="plant, meadow" drawDistance="90">
  <variation minScale="0.7" maxScale="1.4" tilt="8" />
  <cone radius="0.06" height="0.51" sides="3" color="#4c8232" topColor="#bcd964" position="0 0.21 0.09" rotation="9 0 0" />
  <cone radius="0.06" height="0.47" sides="3" color="#4c8232" topColor="#bcd964" position="0.09 0.19 -0.1" rotation="12 137 0" />
  <cone radius="0.06" height="0.55" sides="3" color="#4c8232" topColor="#bcd964" position="-0.18 0.23 0.02" rotation="15 275 0" />
  <cone radius="0.06" height="0.49" sides="3" color="#4c8232" topColor="#bcd964" position="0.16 0.19 0.13" rotation="18 52 0" />
  <cone radius="0.06" height="0.47" sides="3" color="#4c8232" topColor="#bcd964" position="-0.04 0.18 -0.23" rotation="20 190 0" />
  <cone radius="0.06" height="0.55" sides="3" color="#4c8232" topColor="#bcd964" position="-0.15 0.21 0.23" rotation="23 327 0" />
  <cone radius="0.06" height="0.67" sides="3" color="#4c8232" topColor="#bcd964" position="0.32 0.26 -0.08" rotation="26 105 0" />
  <cone radius="0.06" height="0.64" sides="3" color="#4c8232" topColor="#bcd964" position="-0.31 0.24 -0.16" rotation="29 242 0" />
</editor>
