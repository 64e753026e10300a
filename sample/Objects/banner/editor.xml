<editor tags="gameplay, trigger">
  <cylinder radius="0.7" height="0.6" taper="0.7" sides="6" color="#77716a" topColor="#a39c90" roughness="0.15" position="0 0.1 0" />
  <cylinder radius="0.06" height="5" sides="5" color="#6b4a2f" position="0 2.5 0" />
  <sphere radius="0.13" sides="6" color="#e8b23a" position="0 5.05 0" />
  <box size="1.8 1.15 0.04" color="#a32a27" topColor="#d6453a" position="0.96 4.25 0" />
  <box size="1.8 0.25 0.06" color="#f1d27a" position="0.96 4.25 0" />
</editor>
