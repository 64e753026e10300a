<editor tags="tree, forest, broadleaf">
  <variation minScale="0.8" maxScale="1.25" tilt="5" />
  <cylinder radius="0.18" height="4.6" taper="0.5" sides="5" color="#cfc9ba" topColor="#f6f3ea" position="0 1.9 0" />
  <box size="0.2 0.07 0.31" color="#3d3833" position="0.05 0.85 0" rotation="0 20 6" />
  <box size="0.27 0.06 0.16" color="#3d3833" position="0 1.7 -0.05" rotation="0 -15 -5" />
  <cone radius="0.07" height="1.5" sides="3" color="#ece8dd" position="0.48 2.76 0.13" rotation="42 75 0" />
  <sphere radius="1.15" sides="6" color="#6fa03a" topColor="#c0d95c" roughness="0.35" position="0 4.6 0" scale="1 1.45 1" />
  <sphere radius="0.8" sides="5" color="#679636" topColor="#aecf52" roughness="0.35" position="0.85 3.5 0.25" scale="1 1.2 1" />
  <sphere radius="0.75" sides="5" color="#6a9a38" topColor="#b5d356" roughness="0.35" position="-0.65 3.6 -0.4" rotation="0 40 0" scale="1 1.25 1" />
</editor>
