<editor tags="prop, village">
  <cylinder radius="1.05" height="1.2" sides="10" color="#77716a" topColor="#a39c90" position="0 0.3 0" />
  <cylinder radius="0.8" height="0.04" sides="10" color="#1f3340" position="0 0.9 0" />
  <box size="0.14 1.9 0.14" color="#6b4a2f" position="0 1.7 -0.92" />
  <box size="1.25 0.08 2.4" color="#b0503a" position="-0.48 2.72 0" rotation="0 0 36" />
  <box size="0.14 1.9 0.14" color="#6b4a2f" position="0 1.7 0.92" />
  <box size="1.25 0.08 2.4" color="#b0503a" position="0.48 2.72 0" rotation="0 0 -36" />
  <cylinder radius="0.09" height="1.9" sides="6" color="#8a6038" position="0 1.8 0" rotation="90 0 0" />
  <cylinder radius="0.15" height="0.26" taper="1.25" color="#a3733f" position="0 1.3 0" />
</editor>
