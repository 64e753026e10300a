<editor tags="building">
  <cylinder radius="2.2" height="7.5" taper="0.82" sides="8" color="#7d776e" topColor="#bdb5a6" position="0 2.75 0" />
  <cylinder radius="1.9" height="0.7" taper="1.25" sides="8" color="#8f887d" position="0 6.6 0" />
  <cylinder radius="2.3" height="1.4" sides="8" color="#8a6440" position="0 7.6 0" />
  <cone radius="2.9" height="2.8" sides="8" color="#96382a" topColor="#d4654a" position="0 9.6 0" />
  <box size="1 2.4 0.3" color="#4d3524" position="0 0.8 1.88" />
  <box size="0.4 0.8 3.6" color="#2d2a28" position="0 4.6 0" />
  <box size="3.6 0.8 0.4" color="#2d2a28" position="0 4.6 0" />
</editor>
