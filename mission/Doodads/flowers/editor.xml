<editor tags="plant, meadow" drawDistance="90">
  <variation minScale="0.8" maxScale="1.3" tilt="8" />
  <cone radius="0.05" height="0.37" sides="3" color="#3f7a30" topColor="#8fc04c" position="0 0.14 0.1" rotation="12 0 0" />
  <cone radius="0.05" height="0.29" sides="3" color="#3f7a30" topColor="#8fc04c" position="0.11 0.1 -0.12" rotation="21 137 0" />
  <cone radius="0.05" height="0.34" sides="3" color="#3f7a30" topColor="#8fc04c" position="-0.22 0.11 0.02" rotation="30 275 0" />
  <cone radius="0.02" height="0.6" sides="3" color="#4c8a35" position="0 0.3 0.03" rotation="6 0 0" />
  <cone radius="0.1" height="0.09" sides="5" color="#fff7e8" position="0 0.6 0.06" rotation="186 0 0" />
  <cone radius="0.04" height="0.04" sides="3" color="#f0a020" position="0 0.65 0.06" />
  <cone radius="0.02" height="0.45" sides="3" color="#4c8a35" position="0.21 0.21 0.11" rotation="20 70 0" />
  <cone radius="0.1" height="0.09" sides="5" color="#f2c230" position="0.28 0.42 0.13" rotation="200 70 0" />
  <cone radius="0.04" height="0.04" sides="3" color="#f0a020" position="0.28 0.48 0.13" />
  <cone radius="0.02" height="0.5" sides="3" color="#4c8a35" position="-0.19 0.24 0.13" rotation="18 290 0" />
  <cone radius="0.1" height="0.09" sides="5" color="#d8508c" position="-0.27 0.48 0.15" rotation="198 290 0" />
  <cone radius="0.04" height="0.04" sides="3" color="#f0a020" position="-0.27 0.53 0.15" />
  <cone radius="0.02" height="0.4" sides="3" color="#4c8a35" position="0.01 0.19 -0.21" rotation="22 170 0" />
  <cone radius="0.1" height="0.09" sides="5" color="#8f6fe0" position="0.03 0.37 -0.29" rotation="202 170 0" />
  <cone radius="0.04" height="0.04" sides="3" color="#f0a020" position="0.03 0.43 -0.29" />
</editor>
