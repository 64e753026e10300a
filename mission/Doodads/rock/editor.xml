<editor tags="stone">
  <variation minScale="0.5" maxScale="1.6" tilt="14" />
  <sphere radius="0.7" sides="6" color="#66676a" topColor="#aaa9a4" roughness="0.5" position="0 0.22 0" scale="1.15 0.75 0.9" />
  <sphere radius="0.32" sides="5" color="#66676a" topColor="#9d9c98" roughness="0.5" position="0.78 0.08 -0.35" scale="1 0.8 1" />
</editor>
