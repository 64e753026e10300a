<editor tags="plant, forest">
  <variation minScale="0.7" maxScale="1.4" tilt="6" />
  <sphere radius="0.7" sides="6" color="#2f642f" topColor="#6fae47" roughness="0.35" position="0 0.45 0" scale="1 0.85 1" />
  <sphere radius="0.5" sides="5" color="#2c5d2d" topColor="#62a142" roughness="0.35" position="0.62 0.28 0.15" />
  <sphere radius="0.46" sides="5" color="#336a31" topColor="#7cb84c" roughness="0.35" position="-0.5 0.26 -0.3" rotation="0 30 0" />
</editor>
