<editor tags="building, village">
  <box size="5.8 1.7 7.4" color="#77716a" topColor="#a39c90" position="0 -0.2 0" />
  <box size="5.6 2.35 7.2" color="#e2d2ae" topColor="#f7eed8" position="0 1.83 0" />
  <box size="5.72 0.2 7.32" color="#4f3823" position="0 0.74 0" />
  <box size="5.72 0.2 7.32" color="#4f3823" position="0 2.91 0" />
  <box size="0.26 2.35 0.26" color="#4f3823" position="-2.75 1.83 -3.55" />
  <box size="0.26 2.35 0.26" color="#4f3823" position="-2.75 1.83 3.55" />
  <box size="0.26 2.35 0.26" color="#4f3823" position="2.75 1.83 -3.55" />
  <box size="0.26 2.35 0.26" color="#4f3823" position="2.75 1.83 3.55" />
  <box size="5.7 2.35 0.18" color="#4f3823" position="0 1.83 -2.3" />
  <box size="5.7 2.35 0.18" color="#4f3823" position="0 1.83 0" />
  <box size="5.7 2.35 0.18" color="#4f3823" position="0 1.83 2.3" />
  <box size="0.18 2.35 7.3" color="#4f3823" position="-0.85 1.83 0" />
  <box size="0.18 2.35 7.3" color="#4f3823" position="0.85 1.83 0" />
  <box size="5.68 2.4 0.14" color="#4f3823" position="0 1.83 -3" rotation="24 0 0" />
  <box size="5.68 2.4 0.14" color="#4f3823" position="0 1.83 3" rotation="-24 0 0" />
  <!-- The gables -->
  <cylinder radius="1" height="7.2" sides="3" color="#f0e4c8" position="0 3.97 0" rotation="90 0 0" scale="3.23 1 1.93" />
  <box size="0.18 2.7 7.3" color="#4f3823" position="0 4.35 0" />
  <box size="2.8 0.16 7.28" color="#4f3823" position="0 4.33 0" />
  <box size="0.14 1.68 7.26" color="#4f3823" position="-0.7 3.64 0" rotation="0 0 44" />
  <box size="0.14 1.68 7.26" color="#4f3823" position="0.7 3.64 0" rotation="0 0 -44" />
  <!-- Each window passes right through, and so shows on both sides -->
  <box size="5.74 0.85 0.7" color="#2b3440" position="0 1.85 -1.15" />
  <box size="5.78 0.85 0.06" color="#e9dfc6" position="0 1.85 -1.15" />
  <box size="5.8 0.9 0.3" color="#4d7a6a" position="0 1.85 -1.65" />
  <box size="5.8 0.9 0.3" color="#4d7a6a" position="0 1.85 -0.65" />
  <box size="5.74 0.85 0.7" color="#2b3440" position="0 1.85 1.15" />
  <box size="5.78 0.85 0.06" color="#e9dfc6" position="0 1.85 1.15" />
  <box size="5.8 0.9 0.3" color="#4d7a6a" position="0 1.85 0.65" />
  <box size="5.8 0.9 0.3" color="#4d7a6a" position="0 1.85 1.65" />
  <box size="0.7 0.85 7.34" color="#2b3440" position="-1.8 1.85 0" />
  <box size="0.06 0.85 7.38" color="#e9dfc6" position="-1.8 1.85 0" />
  <box size="0.3 0.9 7.4" color="#4d7a6a" position="-2.3 1.85 0" />
  <box size="0.3 0.9 7.4" color="#4d7a6a" position="-1.3 1.85 0" />
  <box size="0.7 0.85 7.34" color="#2b3440" position="1.8 1.85 0" />
  <box size="0.06 0.85 7.38" color="#e9dfc6" position="1.8 1.85 0" />
  <box size="0.3 0.9 7.4" color="#4d7a6a" position="1.3 1.85 0" />
  <box size="0.3 0.9 7.4" color="#4d7a6a" position="2.3 1.85 0" />
  <!-- The door -->
  <box size="1.36 2.2 0.16" color="#4f3823" position="0 1.2 3.7" />
  <box size="1.04 1.95 0.1" color="#7d5632" topColor="#a3733f" position="0 1.18 3.77" />
  <box size="1.7 0.6 0.8" color="#77716a" topColor="#a39c90" position="0 -0.1 4" />
</editor>
