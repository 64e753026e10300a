<editor tags="tree, forest, conifer">
  <variation minScale="0.8" maxScale="1.3" tilt="2" />
  <cone radius="0.28" height="4" sides="5" color="#4f3a2b" position="0 1.6 0" />
  <cone radius="1.55" height="2.8" sides="6" color="#1c4640" topColor="#2c6a55" roughness="0.16" position="0 2.2 0" />
  <cone radius="1.3" height="2.7" sides="6" color="#1f4f44" topColor="#34775a" roughness="0.16" position="0 3.6 0" rotation="0 30 0" />
  <cone radius="1.02" height="2.5" sides="6" color="#235848" topColor="#3d845f" roughness="0.16" position="0 5 0" rotation="0 5 0" />
  <cone radius="0.75" height="2.3" sides="6" color="#28634d" topColor="#4a9366" roughness="0.16" position="0 6.4 0" rotation="0 35 0" />
  <cone radius="0.45" height="2" sides="5" color="#2f6e52" topColor="#63a872" roughness="0.16" position="0 7.7 0" rotation="0 10 0" />
</editor>
