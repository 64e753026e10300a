<editor tags="prop, village">
  <box size="1.5 0.1 2.5" color="#8a6038" position="0 0.7 0" />
  <box size="0.07 0.45 2.5" color="#7d5632" topColor="#a3733f" position="-0.75 0.95 0" />
  <cylinder radius="0.58" height="0.1" sides="10" color="#4f3823" position="-0.9 0.58 -0.2" rotation="0 0 90" />
  <box size="0.08 0.08 2" color="#6b4a2f" position="-0.5 0.38 2.1" rotation="18 0 0" />
  <box size="0.07 0.45 2.5" color="#7d5632" topColor="#a3733f" position="0.75 0.95 0" />
  <cylinder radius="0.58" height="0.1" sides="10" color="#4f3823" position="0.9 0.58 -0.2" rotation="0 0 90" />
  <box size="0.08 0.08 2" color="#6b4a2f" position="0.5 0.38 2.1" rotation="18 0 0" />
  <sphere radius="0.85" sides="7" roughness="0.25" color="#b8934a" topColor="#e6c76a" position="0 1.15 0" scale="0.9 0.75 1.45" />
</editor>
