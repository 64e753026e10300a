<editor tags="prop, village">
  <box size="2.8 0.85 1.1" color="#74502e" topColor="#a3733f" position="0 0.42 0.3" />
  <box size="0.1 2.7 0.1" color="#6b4a2f" position="-1.45 1.25 -0.9" />
  <box size="0.1 2.3 0.1" color="#6b4a2f" position="-1.45 1.05 0.9" />
  <box size="0.1 2.7 0.1" color="#6b4a2f" position="1.45 1.25 -0.9" />
  <box size="0.1 2.3 0.1" color="#6b4a2f" position="1.45 1.05 0.9" />
  <box size="0.54 0.05 2.4" color="#b8403a" position="-1.35 2.42 0.1" rotation="13 0 0" />
  <box size="0.54 0.05 2.4" color="#f4ead2" position="-0.81 2.42 0.1" rotation="13 0 0" />
  <box size="0.54 0.05 2.4" color="#b8403a" position="-0.27 2.42 0.1" rotation="13 0 0" />
  <box size="0.54 0.05 2.4" color="#f4ead2" position="0.27 2.42 0.1" rotation="13 0 0" />
  <box size="0.54 0.05 2.4" color="#b8403a" position="0.81 2.42 0.1" rotation="13 0 0" />
  <box size="0.54 0.05 2.4" color="#f4ead2" position="1.35 2.42 0.1" rotation="13 0 0" />
  <sphere radius="0.36" sides="6" roughness="0.3" color="#d6453a" position="-0.85 0.9 0.3" scale="1 0.55 1" />
  <sphere radius="0.36" sides="6" roughness="0.3" color="#82b547" position="0 0.9 0.3" scale="1 0.55 1" />
  <sphere radius="0.36" sides="6" roughness="0.3" color="#e8a23a" position="0.85 0.9 0.3" scale="1 0.55 1" />
</editor>
