<editor tags="character, gameplay">
  <box size="0.19 0.8 0.22" color="#3c3f4a" position="-0.13 0.4 0" />
  <box size="0.19 0.8 0.22" color="#3c3f4a" position="0.13 0.4 0" />
  <cylinder radius="0.36" height="0.8" taper="0.8" sides="6" color="#3f62a8" position="0 1.1 0" />
  <sphere radius="0.19" sides="7" color="#efc29a" position="0 1.64 0" />
  <cone radius="0.25" height="0.34" sides="7" color="#aeb4bb" position="0 1.87 0" />
  <cylinder radius="0.025" height="2.3" sides="4" color="#6b4a2f" position="0.44 1.15 -0.15" />
  <cone radius="0.07" height="0.3" sides="4" color="#d3d8dd" position="0.44 2.45 -0.15" />
  <cylinder radius="0.33" height="0.07" sides="8" color="#b04a36" position="-0.3 1.05 -0.3" rotation="90 25 0" />
</editor>
