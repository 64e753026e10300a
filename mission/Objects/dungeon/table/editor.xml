<editor tags="prop, dungeon">
  <box size="2.2 0.1 1" color="#96683c" position="0 0.8 0" />
  <box size="0.12 0.76 0.8" color="#4f3823" position="-0.85 0.38 0" />
  <box size="2 0.45 0.3" color="#573a22" topColor="#8a6038" position="0 0.22 -0.9" />
  <box size="0.12 0.76 0.8" color="#4f3823" position="0.85 0.38 0" />
  <box size="2 0.45 0.3" color="#573a22" topColor="#8a6038" position="0 0.22 0.9" />
  <cylinder radius="0.1" height="0.24" sides="6" taper="0.7" color="#b0503a" position="0.4 0.97 0.1" />
  <cylinder radius="0.2" height="0.03" color="#aeb4bb" position="-0.4 0.87 -0.1" />
</editor>
