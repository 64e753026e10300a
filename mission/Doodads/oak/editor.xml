<editor tags="tree, forest, broadleaf">
  <variation minScale="0.8" maxScale="1.3" tilt="3" />
  <cylinder radius="0.52" height="3.2" taper="0.55" sides="6" color="#58402b" topColor="#75563a" roughness="0.2" position="0 1.2 0" />
  <cone radius="0.24" height="2.2" sides="4" color="#6a4c33" position="0.81 2.34 0.07" rotation="48 85 0" />
  <cone radius="0.22" height="2" sides="4" color="#6a4c33" position="-0.65 2.49 -0.3" rotation="46 245 0" />
  <sphere radius="1.95" sides="7" color="#356b2e" topColor="#82b547" roughness="0.35" position="0 4.4 0" scale="1 0.85 1" />
  <sphere radius="1.35" sides="5" color="#2f622c" topColor="#70a640" roughness="0.35" position="1.65 3.5 0.25" scale="1 0.85 1" />
  <sphere radius="1.4" sides="5" color="#2f622c" topColor="#82b547" roughness="0.35" position="-1.4 3.6 -0.8" rotation="0 35 0" scale="1 0.85 1" />
  <sphere radius="1.2" sides="5" color="#356b2e" topColor="#70a640" roughness="0.35" position="-0.45 3.45 1.45" rotation="0 70 0" scale="1 0.85 1" />
</editor>
