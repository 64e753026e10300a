<editor tags="building, village">
  <box size="6.5 4 9.3" color="#8a8378" topColor="#c2b9a6" position="0 1 0" />
  <box size="7 2.5 9.8" color="#e2d2ae" topColor="#f7eed8" position="0 4.25 0" />
  <box size="7.12 0.2 9.92" color="#4f3823" position="0 3.09 0" />
  <box size="7.12 0.2 9.92" color="#4f3823" position="0 5.41 0" />
  <box size="0.26 2.5 0.26" color="#4f3823" position="-3.45 4.25 -4.85" />
  <box size="0.26 2.5 0.26" color="#4f3823" position="-3.45 4.25 4.85" />
  <box size="0.26 2.5 0.26" color="#4f3823" position="3.45 4.25 -4.85" />
  <box size="0.26 2.5 0.26" color="#4f3823" position="3.45 4.25 4.85" />
  <box size="7.1 2.5 0.18" color="#4f3823" position="0 4.25 -3.5" />
  <box size="7.1 2.5 0.18" color="#4f3823" position="0 4.25 -1.9" />
  <box size="7.1 2.5 0.18" color="#4f3823" position="0 4.25 -0.9" />
  <box size="7.1 2.5 0.18" color="#4f3823" position="0 4.25 0.9" />
  <box size="7.1 2.5 0.18" color="#4f3823" position="0 4.25 1.9" />
  <box size="7.1 2.5 0.18" color="#4f3823" position="0 4.25 3.5" />
  <box size="0.18 2.5 9.9" color="#4f3823" position="-2.4 4.25 0" />
  <box size="0.18 2.5 9.9" color="#4f3823" position="-0.9 4.25 0" />
  <box size="0.18 2.5 9.9" color="#4f3823" position="0.9 4.25 0" />
  <box size="0.18 2.5 9.9" color="#4f3823" position="2.4 4.25 0" />
  <box size="7.08 2.55 0.14" color="#4f3823" position="0 4.25 -4.3" rotation="24 0 0" />
  <box size="7.08 2.55 0.14" color="#4f3823" position="0 4.25 4.3" rotation="-24 0 0" />
  <!-- The gables -->
  <cylinder radius="1" height="9.8" sides="3" color="#f0e4c8" position="0 6.71 0" rotation="90 0 0" scale="4.04 1 2.41" />
  <box size="0.18 3.42 9.9" color="#4f3823" position="0 7.21 0" />
  <box size="3.5 0.16 9.88" color="#4f3823" position="0 7.17 0" />
  <box size="0.14 2.1 9.86" color="#4f3823" position="-0.87 6.3 0" rotation="0 0 44" />
  <box size="0.14 2.1 9.86" color="#4f3823" position="0.88 6.3 0" rotation="0 0 -44" />
  <!-- Each window passes right through, and so shows on both sides -->
  <box size="7.14 0.85 0.7" color="#2b3440" position="0 4.3 -2.7" />
  <box size="7.18 0.85 0.06" color="#e9dfc6" position="0 4.3 -2.7" />
  <box size="7.2 0.9 0.3" color="#9a3b2e" position="0 4.3 -3.2" />
  <box size="7.2 0.9 0.3" color="#9a3b2e" position="0 4.3 -2.2" />
  <box size="6.64 0.85 0.7" color="#2b3440" position="0 1.7 -2.7" />
  <box size="6.68 0.85 0.06" color="#e9dfc6" position="0 1.7 -2.7" />
  <box size="6.7 0.9 0.3" color="#9a3b2e" position="0 1.7 -3.2" />
  <box size="6.7 0.9 0.3" color="#9a3b2e" position="0 1.7 -2.2" />
  <box size="7.14 0.85 0.7" color="#2b3440" position="0 4.3 0" />
  <box size="7.18 0.85 0.06" color="#e9dfc6" position="0 4.3 0" />
  <box size="7.2 0.9 0.3" color="#9a3b2e" position="0 4.3 -0.5" />
  <box size="7.2 0.9 0.3" color="#9a3b2e" position="0 4.3 0.5" />
  <box size="6.64 0.85 0.7" color="#2b3440" position="0 1.7 0" />
  <box size="6.68 0.85 0.06" color="#e9dfc6" position="0 1.7 0" />
  <box size="6.7 0.9 0.3" color="#9a3b2e" position="0 1.7 -0.5" />
  <box size="6.7 0.9 0.3" color="#9a3b2e" position="0 1.7 0.5" />
  <box size="7.14 0.85 0.7" color="#2b3440" position="0 4.3 2.7" />
  <box size="7.18 0.85 0.06" color="#e9dfc6" position="0 4.3 2.7" />
  <box size="7.2 0.9 0.3" color="#9a3b2e" position="0 4.3 2.2" />
  <box size="7.2 0.9 0.3" color="#9a3b2e" position="0 4.3 3.2" />
  <box size="6.64 0.85 0.7" color="#2b3440" position="0 1.7 2.7" />
  <box size="6.68 0.85 0.06" color="#e9dfc6" position="0 1.7 2.7" />
  <box size="6.7 0.9 0.3" color="#9a3b2e" position="0 1.7 2.2" />
  <box size="6.7 0.9 0.3" color="#9a3b2e" position="0 1.7 3.2" />
  <box size="0.7 0.85 9.94" color="#2b3440" position="-1.65 4.3 0" />
  <box size="0.06 0.85 9.98" color="#e9dfc6" position="-1.65 4.3 0" />
  <box size="0.3 0.9 10" color="#9a3b2e" position="-2.15 4.3 0" />
  <box size="0.3 0.9 10" color="#9a3b2e" position="-1.15 4.3 0" />
  <box size="0.7 0.85 9.44" color="#2b3440" position="-2 1.7 0" />
  <box size="0.06 0.85 9.48" color="#e9dfc6" position="-2 1.7 0" />
  <box size="0.3 0.9 9.5" color="#9a3b2e" position="-2.5 1.7 0" />
  <box size="0.3 0.9 9.5" color="#9a3b2e" position="-1.5 1.7 0" />
  <box size="0.7 0.85 9.94" color="#2b3440" position="1.65 4.3 0" />
  <box size="0.06 0.85 9.98" color="#e9dfc6" position="1.65 4.3 0" />
  <box size="0.3 0.9 10" color="#9a3b2e" position="1.15 4.3 0" />
  <box size="0.3 0.9 10" color="#9a3b2e" position="2.15 4.3 0" />
  <box size="0.7 0.85 9.44" color="#2b3440" position="2 1.7 0" />
  <box size="0.06 0.85 9.48" color="#e9dfc6" position="2 1.7 0" />
  <box size="0.3 0.9 9.5" color="#9a3b2e" position="1.5 1.7 0" />
  <box size="0.3 0.9 9.5" color="#9a3b2e" position="2.5 1.7 0" />
  <!-- The door -->
  <box size="1.36 2.2 0.16" color="#4f3823" position="0 1.2 4.7" />
  <box size="1.04 1.95 0.1" color="#7d5632" topColor="#a3733f" position="0 1.18 4.77" />
  <box size="1.7 0.6 0.8" color="#77716a" topColor="#a39c90" position="0 -0.1 5" />
  <!-- The sign -->
  <box size="0.08 0.08 1.5" color="#3a3a3f" position="1.1 3.2 5.5" />
  <box size="0.06 0.7 0.9" color="#d9a226" topColor="#f7d55f" position="1.1 2.78 5.7" />
</editor>
