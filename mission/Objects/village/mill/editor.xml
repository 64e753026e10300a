<editor tags="building, village">
  <cylinder radius="3.1" height="2.4" sides="10" taper="0.97" color="#77716a" topColor="#a39c90" position="0 0.2 0" />
  <cylinder radius="2.9" height="7.6" sides="10" taper="0.68" color="#e2d2ae" topColor="#f7eed8" position="0 5.2 0" />
  <cylinder radius="2.3" height="0.35" sides="10" color="#4f3823" position="0 9 0" />
  <cone radius="2.7" height="2.9" sides="10" color="#96382a" topColor="#d4654a" position="0 10.6 0" />
  <box size="1.1 2.2 0.5" color="#4f3823" position="0 1.1 2.75" />
  <box size="0.6 0.8 4.85" color="#2b3440" position="0 5 0" />
  <box size="4.5 0.8 0.6" color="#2b3440" position="0 6.6 0" />
  <cylinder radius="0.2" height="1.8" sides="6" color="#4f3823" position="0 9.2 2.6" rotation="90 0 0" />
</editor>
