<editor tags="tree, forest">
  <variation minScale="0.8" maxScale="1.3" tilt="4" />
  <cylinder radius="0.42" height="3" taper="0.65" sides="6" color="#654630" position="0 1.1 0" />
  <sphere radius="2" sides="7" color="#56893a" position="0 4 0" scale="1 0.85 1" />
  <sphere radius="1.3" sides="6" color="#689c41" position="1.35 3.3 0.6" rotation="10 20 0" />
  <sphere radius="1.2" sides="6" color="#4a7c36" position="-1.2 3.2 -0.7" rotation="0 40 15" />
</editor>
