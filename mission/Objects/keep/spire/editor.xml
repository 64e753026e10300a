<editor tags="building, keep, roof">
  <cylinder radius="4.3" height="1.6" sides="16" taper="0.69" color="#96382a" topColor="#b8553d" position="0 0.75 0" />
  <cylinder radius="3.16" height="1.6" sides="16" taper="0.6" color="#a64833" topColor="#c05e42" position="0 2.25 0" />
  <cylinder radius="2.14" height="1.6" sides="16" taper="0.42" color="#96382a" topColor="#b8553d" position="0 3.75 0" />
  <cylinder radius="1.12" height="1.6" sides="16" taper="0.01" color="#a64833" topColor="#c05e42" position="0 5.25 0" />
  <sphere radius="0.2" sides="6" color="#e8b23a" position="0 6.2 0" />
</editor>
