<editor tags="tree, forest">
  <variation minScale="0.8" maxScale="1.25" tilt="5" />
  <cylinder radius="0.16" height="3.6" taper="0.6" sides="5" color="#e6e1d3" position="0 1.4 0" />
  <sphere radius="1.15" sides="6" color="#93b849" position="0 3.9 0" scale="1 1.45 1" />
  <sphere radius="0.75" sides="5" color="#a9c756" position="0.6 3 0.3" rotation="0 30 15" />
</editor>
