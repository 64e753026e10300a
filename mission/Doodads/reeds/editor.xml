<editor tags="plant, swamp, shore" drawDistance="150">
  <variation minScale="0.75" maxScale="1.25" tilt="6" />
  <cone radius="0.04" height="1.16" sides="3" color="#4f7a35" topColor="#c2c56a" position="0 0.54 0.14" rotation="6 0 0" />
  <cone radius="0.04" height="1.11" sides="3" color="#4f7a35" topColor="#c2c56a" position="0.13 0.51 -0.14" rotation="7 137 0" />
  <cone radius="0.04" height="1.07" sides="3" color="#4f7a35" topColor="#c2c56a" position="-0.26 0.49 0.02" rotation="10 275 0" />
  <cone radius="0.04" height="1.13" sides="3" color="#4f7a35" topColor="#c2c56a" position="0.24 0.51 0.19" rotation="11 52 0" />
  <cone radius="0.04" height="1.51" sides="3" color="#4f7a35" topColor="#c2c56a" position="-0.07 0.69 -0.4" rotation="14 190 0" />
  <cone radius="0.04" height="1.46" sides="3" color="#4f7a35" topColor="#c2c56a" position="-0.24 0.66 0.38" rotation="16 327 0" />
  <cone radius="0.04" height="1.45" sides="3" color="#4f7a35" topColor="#c2c56a" position="0.48 0.65 -0.13" rotation="18 105 0" />
  <cone radius="0.02" height="2" sides="3" color="#7a9445" position="0.04 1 0.1" rotation="4 40 0" />
  <cylinder radius="0.04" height="0.28" sides="4" color="#5c3a22" position="0.07 1.64 0.14" rotation="4 40 0" />
  <cone radius="0.02" height="1.75" sides="3" color="#7a9445" position="0.25 0.86 -0.19" rotation="9 130 0" />
  <cylinder radius="0.04" height="0.28" sides="4" color="#5c3a22" position="0.32 1.37 -0.24" rotation="9 130 0" />
  <cone radius="0.02" height="1.85" sides="3" color="#7a9445" position="-0.29 0.92 0" rotation="8 270 0" />
  <cylinder radius="0.04" height="0.28" sides="4" color="#5c3a22" position="-0.37 1.48 0" rotation="8 270 0" />
</editor>
