<editor tags="tree, swamp">
  <variation minScale="0.8" maxScale="1.3" tilt="8" />
  <cylinder radius="0.32" height="2.7" taper="0.6" sides="5" color="#4a4038" topColor="#5d5147" position="0.04 1.04 0.11" rotation="5 20 0" />
  <cone radius="0.19" height="2.7" sides="5" color="#5d5147" topColor="#8b7e70" position="-0.23 3.6 0.11" rotation="14 250 0" />
  <cylinder radius="0.13" height="1.3" taper="0.6" sides="4" color="#5d5147" position="0.58 2.07 0.15" rotation="55 90 0" />
  <cone radius="0.09" height="1.4" sides="4" color="#5d5147" topColor="#8b7e70" position="1.29 3.07 0.19" rotation="18 80 0" />
  <cylinder radius="0.11" height="1.1" taper="0.6" sides="4" color="#5d5147" position="-0.36 2.54 0.35" rotation="52 290 0" />
  <cone radius="0.07" height="1.1" sides="4" color="#5d5147" topColor="#8b7e70" position="-0.87 3.35 0.65" rotation="22 320 0" />
  <cone radius="0.07" height="1.2" sides="3" color="#5d5147" topColor="#8b7e70" position="0.11 3.62 -0.22" rotation="45 150 0" />
</editor>
