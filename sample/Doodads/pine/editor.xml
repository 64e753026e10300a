<editor tags="tree, forest">
  <variation minScale="0.75" maxScale="1.35" tilt="3" />
  <cylinder radius="0.24" height="2" taper="0.7" sides="5" color="#6b4a2f" position="0 0.6 0" />
  <cone radius="1.75" height="2.8" sides="7" color="#2c5e3a" position="0 2.6 0" />
  <cone radius="1.35" height="2.4" sides="7" color="#356f42" position="0 3.9 0" rotation="0 25 0" />
  <cone radius="0.9" height="2" sides="7" color="#41814a" position="0 5.2 0" rotation="0 50 0" />
</editor>
