<editor tags="building, village">
  <cylinder radius="0.4" height="0.4" color="#4f3823" rotation="90 0 0" />
  <box size="0.18 6.8 0.14" color="#6b4a2f" position="0 3.4 0" />
  <box size="1.4 5 0.04" color="#f4ead2" position="0.78 4.2 -0.04" />
  <box size="1.55 0.08 0.1" color="#6b4a2f" position="0.75 1.7 0" />
  <box size="1.55 0.08 0.1" color="#6b4a2f" position="0.75 3.37 0" />
  <box size="1.55 0.08 0.1" color="#6b4a2f" position="0.75 5.03 0" />
  <box size="1.55 0.08 0.1" color="#6b4a2f" position="0.75 6.7 0" />
  <box size="0.18 6.8 0.14" color="#6b4a2f" position="-3.4 0 0" rotation="0 0 90" />
  <box size="1.4 5 0.04" color="#f4ead2" position="-4.2 0.78 -0.04" rotation="0 0 90" />
  <box size="1.55 0.08 0.1" color="#6b4a2f" position="-1.7 0.75 0" rotation="0 0 90" />
  <box size="1.55 0.08 0.1" color="#6b4a2f" position="-3.37 0.75 0" rotation="0 0 90" />
  <box size="1.55 0.08 0.1" color="#6b4a2f" position="-5.03 0.75 0" rotation="0 0 90" />
  <box size="1.55 0.08 0.1" color="#6b4a2f" position="-6.7 0.75 0" rotation="0 0 90" />
  <box size="0.18 6.8 0.14" color="#6b4a2f" position="0 -3.4 0" rotation="0 0 180" />
  <box size="1.4 5 0.04" color="#f4ead2" position="-0.78 -4.2 -0.04" rotation="0 0 180" />
  <box size="1.55 0.08 0.1" color="#6b4a2f" position="-0.75 -1.7 0" rotation="0 0 180" />
  <box size="1.55 0.08 0.1" color="#6b4a2f" position="-0.75 -3.37 0" rotation="0 0 180" />
  <box size="1.55 0.08 0.1" color="#6b4a2f" position="-0.75 -5.03 0" rotation="0 0 180" />
  <box size="1.55 0.08 0.1" color="#6b4a2f" position="-0.75 -6.7 0" rotation="0 0 180" />
  <box size="0.18 6.8 0.14" color="#6b4a2f" position="3.4 0 0" rotation="0 0 270" />
  <box size="1.4 5 0.04" color="#f4ead2" position="4.2 -0.78 -0.04" rotation="0 0 270" />
  <box size="1.55 0.08 0.1" color="#6b4a2f" position="1.7 -0.75 0" rotation="0 0 270" />
  <box size="1.55 0.08 0.1" color="#6b4a2f" position="3.37 -0.75 0" rotation="0 0 270" />
  <box size="1.55 0.08 0.1" color="#6b4a2f" position="5.03 -0.75 0" rotation="0 0 270" />
  <box size="1.55 0.08 0.1" color="#6b4a2f" position="6.7 -0.75 0" rotation="0 0 270" />
</editor>
