<editor tags="building, village, roof">
  <!-- It stands on the eaves of a cottage. Each course laps over the one below. -->
  <box size="1.35 0.36 8.2" color="#b8934a" roughness="0.4" position="-0.58 2.62 0" rotation="0 0 41.01" />
  <box size="1.35 0.36 8.26" color="#c9a559" roughness="0.4" position="-1.42 1.74 0" rotation="0 0 41.01" />
  <box size="1.35 0.36 8.2" color="#c09b4f" roughness="0.4" position="-2.26 0.87 0" rotation="0 0 41.01" />
  <box size="1.35 0.36 8.26" color="#b8934a" roughness="0.4" position="-3.11 0 0" rotation="0 0 41.01" />
  <box size="1.35 0.36 8.2" color="#c9a559" roughness="0.4" position="0.58 2.62 0" rotation="0 0 -41.01" />
  <box size="1.35 0.36 8.26" color="#c09b4f" roughness="0.4" position="1.42 1.74 0" rotation="0 0 -41.01" />
  <box size="1.35 0.36 8.2" color="#b8934a" roughness="0.4" position="2.26 0.87 0" rotation="0 0 -41.01" />
  <box size="1.35 0.36 8.26" color="#c9a559" roughness="0.4" position="3.11 0 0" rotation="0 0 -41.01" />
  <cylinder radius="0.352" height="8.36" sides="6" color="#9c7a3a" position="0 3.12 0" rotation="90 0 0" />
</editor>
