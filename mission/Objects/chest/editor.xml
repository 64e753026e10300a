<editor tags="gameplay, mission, prop">
  <box size="1.1 0.5 0.68" color="#74502e" topColor="#a3733f" position="0 0.25 0" />
  <cylinder radius="0.34" height="1.08" sides="12" color="#96683c" position="0 0.5 0" rotation="0 0 90" />
  <box size="0.1 0.5 0.72" color="#4a4a4e" position="-0.38 0.25 0" />
  <cylinder radius="0.36" height="0.1" sides="12" color="#4a4a4e" position="-0.38 0.5 0" rotation="0 0 90" />
  <box size="0.1 0.5 0.72" color="#4a4a4e" position="0.38 0.25 0" />
  <cylinder radius="0.36" height="0.1" sides="12" color="#4a4a4e" position="0.38 0.5 0" rotation="0 0 90" />
  <box size="1.12 0.05 0.7" color="#4a4a4e" position="0 0.5 0" />
  <box size="0.16 0.2 0.76" color="#d9a226" topColor="#f7d55f" position="0 0.46 0" />
</editor>
