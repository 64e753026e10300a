<editor tags="prop">
  <box size="0.94 0.94 0.94" color="#a3733f" topColor="#c8975c" position="0 0.5 0" />
  <box size="1 0.14 1" color="#7d5632" position="0 0.07 0" />
  <box size="1 0.14 1" color="#7d5632" position="0 0.93 0" />
  <box size="0.14 0.98 0.14" color="#7d5632" position="-0.425 0.5 -0.425" />
  <box size="0.14 0.98 0.14" color="#7d5632" position="-0.425 0.5 0.425" />
  <box size="0.14 0.98 0.14" color="#7d5632" position="0.425 0.5 -0.425" />
  <box size="0.14 0.98 0.14" color="#7d5632" position="0.425 0.5 0.425" />
  <box size="0.12 1.1 0.97" color="#8a6038" position="0 0.5 0" rotation="0 0 45" />
  <box size="0.97 1.1 0.12" color="#8a6038" position="0 0.5 0" rotation="45 0 0" />
  <box size="0.74 0.02 0.74" color="#c8975c" position="0 1 0" />
</editor>
