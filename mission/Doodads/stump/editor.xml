<editor tags="wood, forest">
  <variation minScale="0.8" maxScale="1.3" tilt="5" />
  <cylinder radius="0.5" height="0.8" taper="0.78" sides="7" color="#4f3825" topColor="#75563a" position="0 0.2 0" />
  <cylinder radius="0.33" height="0.03" sides="7" color="#dcb87e" position="0 0.6 0" />
  <cone radius="0.24" height="0.95" sides="4" color="#5a402a" position="0.15 0.1 0.42" rotation="108 20 0" />
  <cone radius="0.24" height="0.95" sides="4" color="#5a402a" position="0.29 0.1 -0.35" rotation="108 140 0" />
  <cone radius="0.24" height="0.95" sides="4" color="#5a402a" position="-0.44 0.1 -0.12" rotation="108 255 0" />
</editor>
