<editor tags="building">
  <cylinder radius="2.3" height="3" sides="9" color="#d9c7a1" position="0 0.7 0" />
  <cone radius="3.1" height="2.6" sides="9" color="#b8934a" position="0 3.35 0" />
  <cone radius="1.3" height="1.2" sides="9" color="#9c7a3a" position="0 4.25 0" />
  <box size="1 2.2 0.5" color="#4d3524" position="0 0.7 2.1" />
</editor>
