<editor tags="building, village, roof">
  <!-- It stands on the eaves of a cottage. Each course laps over the one below. -->
  <box size="0.83 0.12 8.2" color="#566273" position="-0.31 2.72 0" rotation="0 0 41.01" />
  <box size="0.83 0.12 8.26" color="#627083" position="-0.79 2.22 0" rotation="0 0 41.01" />
  <box size="0.83 0.12 8.2" color="#4e5969" position="-1.28 1.72 0" rotation="0 0 41.01" />
  <box size="0.83 0.12 8.26" color="#566273" position="-1.76 1.22 0" rotation="0 0 41.01" />
  <box size="0.83 0.12 8.2" color="#627083" position="-2.24 0.73 0" rotation="0 0 41.01" />
  <box size="0.83 0.12 8.26" color="#4e5969" position="-2.72 0.23 0" rotation="0 0 41.01" />
  <box size="0.83 0.12 8.2" color="#566273" position="-3.2 -0.27 0" rotation="0 0 41.01" />
  <box size="0.83 0.12 8.2" color="#627083" position="0.31 2.72 0" rotation="0 0 -41.01" />
  <box size="0.83 0.12 8.26" color="#4e5969" position="0.79 2.22 0" rotation="0 0 -41.01" />
  <box size="0.83 0.12 8.2" color="#566273" position="1.28 1.72 0" rotation="0 0 -41.01" />
  <box size="0.83 0.12 8.26" color="#627083" position="1.76 1.22 0" rotation="0 0 -41.01" />
  <box size="0.83 0.12 8.2" color="#4e5969" position="2.24 0.73 0" rotation="0 0 -41.01" />
  <box size="0.83 0.12 8.26" color="#566273" position="2.72 0.23 0" rotation="0 0 -41.01" />
  <box size="0.83 0.12 8.2" color="#627083" position="3.2 -0.27 0" rotation="0 0 -41.01" />
  <cylinder radius="0.184" height="8.36" sides="6" color="#3d4653" position="0 2.97 0" rotation="90 0 0" />
</editor>
