<editor tags="wood, forest">
  <variation minScale="0.8" maxScale="1.25" tilt="3" />
  <cylinder radius="0.33" height="3" sides="7" color="#664a31" topColor="#57402b" position="0 0.24 0" rotation="0 0 90" />
  <cylinder radius="0.26" height="3.04" sides="7" color="#d6b076" position="0 0.24 0" rotation="0 0 90" />
  <cylinder radius="0.1" height="0.6" taper="0.7" sides="4" color="#664a31" position="0.59 0.6 -0.15" rotation="35 150 0" />
  <sphere radius="0.3" sides="5" color="#47702f" topColor="#74a544" roughness="0.3" position="-0.5 0.46 0" scale="1.8 0.5 0.95" />
</editor>
