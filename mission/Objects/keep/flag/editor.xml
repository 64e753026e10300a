<editor tags="prop, keep">
  <cylinder radius="0.06" height="4" sides="5" color="#6b4a2f" position="0 2 0" />
  <box size="0.85 1.25 0.04" color="#a32a27" topColor="#d6453a" position="0.42 3.3 0.08" rotation="0 -14 0" />
  <box size="0.85 1.03 0.04" color="#a32a27" topColor="#d6453a" position="1.2 3.3 0.16" />
  <box size="0.85 0.81 0.04" color="#a32a27" topColor="#d6453a" position="1.98 3.3 0.08" rotation="0 14 0" />
  <box size="0.42 0.42 0.1" color="#f1d27a" position="0.55 3.3 0.11" rotation="0 -14 45" />
</editor>
