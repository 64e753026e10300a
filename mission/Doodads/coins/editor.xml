<editor tags="dungeon">
  <cone radius="0.55" height="0.32" sides="9" roughness="0.2" color="#c2901c" topColor="#f7d55f" position="0 0.15 0" />
  <cylinder radius="0.07" height="0.05" sides="6" color="#f0c53f" position="0.65 0.03 0" />
  <cylinder radius="0.07" height="0.09" sides="6" color="#f0c53f" position="-0.08 0.05 0.64" />
  <cylinder radius="0.07" height="0.13" sides="6" color="#f0c53f" position="-0.63 0.07 -0.17" />
  <cylinder radius="0.07" height="0.17" sides="6" color="#f0c53f" position="0.25 0.09 -0.6" />
</editor>
