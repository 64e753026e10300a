<editor tags="prop, light, row">
  <cylinder radius="0.26" height="0.6" taper="0.7" sides="6" color="#77716a" topColor="#a39c90" position="0 0.1 0" />
  <cylinder radius="0.08" height="2.3" taper="0.6" sides="6" color="#2e2e33" topColor="#4a4a4e" position="0 1.5 0" />
  <box size="0.56 0.04 0.04" color="#3a3a3f" position="0 2.4 0" />
  <cylinder radius="0.06" height="0.12" taper="3" sides="4" color="#3a3a3f" position="0 2.68 0" />
  <cylinder radius="0.16" height="0.4" taper="1.5" sides="4" color="#ffc04d" topColor="#fff3c4" position="0 2.94 0" />
  <cone radius="0.34" height="0.24" sides="4" color="#2e2e33" topColor="#4a4a4e" position="0 3.26 0" />
  <sphere radius="0.05" sides="6" color="#e8b23a" position="0 3.4 0" />
</editor>
