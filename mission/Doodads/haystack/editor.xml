<editor tags="farm">
  <variation minScale="0.85" maxScale="1.15" />
  <cylinder radius="1.15" height="1.2" sides="9" taper="1.12" roughness="0.14" color="#b08c44" topColor="#d4b25c" position="0 0.5 0" />
  <cone radius="1.42" height="1.6" sides="9" roughness="0.14" color="#cba852" topColor="#ecd07a" position="0 1.85 0" />
  <cylinder radius="0.04" height="1" sides="4" color="#6b4a2f" position="0 2.7 0" />
</editor>
