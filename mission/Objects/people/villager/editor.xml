<editor tags="character, village">
  <box size="0.19 0.8 0.22" color="#5a4630" position="-0.13 0.4 0" />
  <box size="0.19 0.8 0.22" color="#5a4630" position="0.13 0.4 0" />
  <box size="0.21 0.16 0.32" color="#4a3524" position="-0.13 0.08 -0.04" />
  <box size="0.21 0.16 0.32" color="#4a3524" position="0.13 0.08 -0.04" />
  <cylinder radius="0.33" height="0.78" taper="0.82" sides="6" color="#3f5f94" topColor="#6d8fc4" position="0 1.1 0" />
  <cylinder radius="0.33" height="0.08" sides="6" color="#4a3524" position="0 0.98 0" />
  <box size="0.14 0.6 0.17" color="#e9dfc6" position="-0.37 1.14 0" />
  <box size="0.14 0.6 0.17" color="#e9dfc6" position="0.37 1.14 0" />
  <sphere radius="0.19" sides="7" color="#efc29a" position="0 1.64 0" />
  <cone radius="0.38" height="0.2" sides="9" color="#c9a559" topColor="#e6c76a" position="0 1.86 0" />
</editor>
