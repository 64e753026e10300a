<editor tags="plant, forest" drawDistance="60">
  <variation minScale="0.7" maxScale="1.5" tilt="10" />
  <cylinder radius="0.06" height="0.34" taper="0.75" sides="5" color="#efe5cf" position="0 0.14 0" />
  <cylinder radius="0.2" height="0.12" taper="0.4" sides="7" color="#b52f24" topColor="#ee5a3a" position="0 0.35 0" />
  <cylinder radius="0.04" height="0.22" taper="0.75" sides="5" color="#efe5cf" position="0.26 0.09 -0.12" />
  <cylinder radius="0.13" height="0.08" taper="0.4" sides="7" color="#b52f24" topColor="#f06a40" position="0.26 0.23 -0.12" />
  <cylinder radius="0.03" height="0.17" taper="0.75" sides="5" color="#efe5cf" position="-0.2 0.07 -0.16" />
  <cylinder radius="0.1" height="0.06" taper="0.4" sides="7" color="#b86a2c" topColor="#e8a050" position="-0.2 0.17 -0.16" />
</editor>
