<editor tags="tree, autumn, broadleaf">
  <variation minScale="0.8" maxScale="1.3" tilt="3" />
  <cylinder radius="0.43" height="2.62" taper="0.55" sides="6" color="#58402b" topColor="#75563a" roughness="0.2" position="0 0.98 0" />
  <cone radius="0.2" height="1.8" sides="4" color="#6a4c33" position="0.67 1.92 0.06" rotation="48 85 0" />
  <cone radius="0.18" height="1.64" sides="4" color="#6a4c33" position="-0.53 2.05 -0.25" rotation="46 245 0" />
  <sphere radius="1.6" sides="7" color="#b0472a" topColor="#f2ac3c" roughness="0.35" position="0 3.61 0" scale="1 0.85 1" />
  <sphere radius="1.11" sides="5" color="#9c3a26" topColor="#e88a30" roughness="0.35" position="1.35 2.87 0.2" scale="1 0.85 1" />
  <sphere radius="1.15" sides="5" color="#9c3a26" topColor="#f2ac3c" roughness="0.35" position="-1.15 2.95 -0.66" rotation="0 35 0" scale="1 0.85 1" />
  <sphere radius="0.98" sides="5" color="#b0472a" topColor="#e88a30" roughness="0.35" position="-0.37 2.83 1.19" rotation="0 70 0" scale="1 0.85 1" />
</editor>
