<editor tags="character">
  <box size="0.19 0.8 0.22" color="#5a4630" position="-0.13 0.4 0" />
  <box size="0.19 0.8 0.22" color="#5a4630" position="0.13 0.4 0" />
  <box size="0.21 0.16 0.32" color="#4a3524" position="-0.13 0.08 -0.04" />
  <box size="0.21 0.16 0.32" color="#4a3524" position="0.13 0.08 -0.04" />
  <cylinder radius="0.33" height="0.78" taper="0.82" sides="6" color="#2f5d3a" topColor="#4f8f55" position="0 1.1 0" />
  <cylinder radius="0.33" height="0.08" sides="6" color="#4a3524" position="0 0.98 0" />
  <box size="0.14 0.6 0.17" color="#3f7547" position="-0.37 1.14 0" />
  <box size="0.14 0.6 0.17" color="#3f7547" position="0.37 1.14 0" />
  <sphere radius="0.19" sides="7" color="#efc29a" position="0 1.64 0" />
  <cone radius="0.24" height="0.42" sides="7" color="#2f5d3a" topColor="#4f8f55" position="0 1.87 0.04" rotation="14 0 0" />
  <box size="0.36 0.44 0.2" color="#7d5632" position="0 1.22 0.32" />
</editor>
