<editor tags="animal, village" drawDistance="250">
  <box size="0.1 0.45 0.1" color="#3a332e" position="-0.18 0.22 -0.32" />
  <box size="0.1 0.45 0.1" color="#3a332e" position="-0.18 0.22 0.32" />
  <box size="0.1 0.45 0.1" color="#3a332e" position="0.18 0.22 -0.32" />
  <box size="0.1 0.45 0.1" color="#3a332e" position="0.18 0.22 0.32" />
  <sphere radius="0.42" sides="7" roughness="0.2" color="#d8d2c2" topColor="#fffdf4" position="0 0.68 0" scale="1 0.9 1.45" />
  <box size="0.22 0.24 0.34" color="#3a332e" position="0 0.8 -0.68" rotation="-25 0 0" />
  <box size="0.44 0.06 0.1" color="#3a332e" position="0 0.9 -0.58" />
</editor>
