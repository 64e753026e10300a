<editor tags="gameplay, mission, trigger">
  <!-- A dark arch that leads to another level -->
  <box size="2 2.2 0.1" color="#0c0b0d" position="0 1.1 0" />
  <cylinder radius="1" height="0.1" sides="14" color="#0c0b0d" position="0 2.2 0" rotation="90 0 0" />
  <box size="0.36 2.2 0.4" color="#77716a" topColor="#a39c90" position="-1.15 1.1 0" />
  <box size="0.36 2.2 0.4" color="#77716a" topColor="#a39c90" position="1.15 1.1 0" />
  <box size="0.38 0.56 0.4" color="#948d82" position="1.12 2.46 0" rotation="0 0 12.86" />
  <box size="0.38 0.56 0.4" color="#a39c90" position="0.9 2.92 0" rotation="0 0 38.57" />
  <box size="0.38 0.56 0.4" color="#948d82" position="0.5 3.24 0" rotation="0 0 64.29" />
  <box size="0.38 0.56 0.4" color="#a39c90" position="0 3.35 0" rotation="0 0 90" />
  <box size="0.38 0.56 0.4" color="#948d82" position="-0.5 3.24 0" rotation="0 0 115.71" />
  <box size="0.38 0.56 0.4" color="#a39c90" position="-0.9 2.92 0" rotation="0 0 141.43" />
  <box size="0.38 0.56 0.4" color="#948d82" position="-1.12 2.46 0" rotation="0 0 167.14" />
</editor>
