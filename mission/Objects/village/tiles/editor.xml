<editor tags="building, village, roof">
  <!-- It stands on the eaves of a cottage. Each course laps over the one below. -->
  <box size="0.83 0.13 8.2" color="#b0503a" position="-0.32 2.72 0" rotation="0 0 41.01" />
  <box size="0.83 0.13 8.26" color="#c05e42" position="-0.8 2.23 0" rotation="0 0 41.01" />
  <box size="0.83 0.13 8.2" color="#a64833" position="-1.28 1.73 0" rotation="0 0 41.01" />
  <box size="0.83 0.13 8.26" color="#b0503a" position="-1.76 1.23 0" rotation="0 0 41.01" />
  <box size="0.83 0.13 8.2" color="#c05e42" position="-2.24 0.73 0" rotation="0 0 41.01" />
  <box size="0.83 0.13 8.26" color="#a64833" position="-2.72 0.23 0" rotation="0 0 41.01" />
  <box size="0.83 0.13 8.2" color="#b0503a" position="-3.2 -0.27 0" rotation="0 0 41.01" />
  <box size="0.83 0.13 8.2" color="#c05e42" position="0.32 2.72 0" rotation="0 0 -41.01" />
  <box size="0.83 0.13 8.26" color="#a64833" position="0.8 2.23 0" rotation="0 0 -41.01" />
  <box size="0.83 0.13 8.2" color="#b0503a" position="1.28 1.73 0" rotation="0 0 -41.01" />
  <box size="0.83 0.13 8.26" color="#c05e42" position="1.76 1.23 0" rotation="0 0 -41.01" />
  <box size="0.83 0.13 8.2" color="#a64833" position="2.24 0.73 0" rotation="0 0 -41.01" />
  <box size="0.83 0.13 8.26" color="#b0503a" position="2.72 0.23 0" rotation="0 0 -41.01" />
  <box size="0.83 0.13 8.2" color="#c05e42" position="3.2 -0.27 0" rotation="0 0 -41.01" />
  <cylinder radius="0.191" height="8.36" sides="6" color="#853626" position="0 2.98 0" rotation="90 0 0" />
</editor>
