<editor tags="character, gameplay, guard">
  <box size="0.19 0.8 0.22" color="#3c3f4a" position="-0.13 0.4 0" />
  <box size="0.19 0.8 0.22" color="#3c3f4a" position="0.13 0.4 0" />
  <box size="0.21 0.16 0.32" color="#4a3524" position="-0.13 0.08 -0.04" />
  <box size="0.21 0.16 0.32" color="#4a3524" position="0.13 0.08 -0.04" />
  <cylinder radius="0.33" height="0.78" taper="0.85" sides="6" color="#7a2426" topColor="#b8403a" position="0 1.1 0" />
  <cylinder radius="0.33" height="0.08" sides="6" color="#4a3524" position="0 0.98 0" />
  <box size="0.14 0.6 0.17" color="#8d949c" position="-0.37 1.14 0" />
  <box size="0.14 0.6 0.17" color="#8d949c" position="0.37 1.14 0" />
  <sphere radius="0.19" sides="7" color="#efc29a" position="0 1.64 0" />
  <cone radius="0.25" height="0.34" sides="7" color="#aeb4bb" position="0 1.87 0" />
  <box size="0.05 0.16 0.04" color="#aeb4bb" position="0 1.66 -0.2" />
  <cylinder radius="0.025" height="2.3" sides="4" color="#6b4a2f" position="0.44 1.2 -0.12" />
  <cone radius="0.07" height="0.3" sides="4" color="#d3d8dd" position="0.44 2.5 -0.12" />
</editor>
