<editor tags="gameplay, mission">
  <box size="0.17 0.06 0.06" color="#d9a226" topColor="#f7d55f" position="0 1.33 0" rotation="0 0 0" />
  <box size="0.17 0.06 0.06" color="#d9a226" topColor="#f7d55f" position="0.113 1.265 0" rotation="0 0 -60" />
  <box size="0.17 0.06 0.06" color="#d9a226" topColor="#f7d55f" position="0.113 1.135 0" rotation="0 0 -120" />
  <box size="0.17 0.06 0.06" color="#d9a226" topColor="#f7d55f" position="0 1.07 0" rotation="0 0 -180" />
  <box size="0.17 0.06 0.06" color="#d9a226" topColor="#f7d55f" position="-0.113 1.135 0" rotation="0 0 -240" />
  <box size="0.17 0.06 0.06" color="#d9a226" topColor="#f7d55f" position="-0.113 1.265 0" rotation="0 0 -300" />
  <cylinder radius="0.035" height="0.52" sides="6" color="#d9a226" topColor="#f7d55f" position="0 0.81 0" />
  <cylinder radius="0.06" height="0.04" sides="6" color="#d9a226" topColor="#f7d55f" position="0 0.99 0" />
  <box size="0.16 0.06 0.05" color="#d9a226" topColor="#f7d55f" position="0.1 0.6 0" />
  <box size="0.12 0.06 0.05" color="#d9a226" topColor="#f7d55f" position="0.08 0.71 0" />
</editor>
