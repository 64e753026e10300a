<editor tags="tree, forest, conifer">
  <variation minScale="0.75" maxScale="1.35" tilt="3" />
  <cone radius="0.3" height="4.4" sides="5" color="#5e4029" position="0 1.8 0" />
  <cone radius="1.85" height="2.5" sides="7" color="#24553a" topColor="#3d8049" roughness="0.16" position="0 2.5 0" />
  <cone radius="1.5" height="2.2" sides="7" color="#28603c" topColor="#4a9150" roughness="0.16" position="0 3.6 0" rotation="0 26 0" />
  <cone radius="1.1" height="1.9" sides="7" color="#2e6b40" topColor="#58a056" roughness="0.16" position="0 4.7 0" rotation="0 52 0" />
  <cone radius="0.7" height="1.6" sides="6" color="#377846" topColor="#74b55e" roughness="0.16" position="0 5.75 0" rotation="0 12 0" />
</editor>
