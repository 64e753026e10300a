<editor tags="gameplay, mission, trigger">
  <box size="0.5 2.9 0.5" color="#7d776d" topColor="#b3ab9d" position="-1.3 1.45 0" />
  <box size="0.7 0.35 0.7" color="#6f6a61" position="-1.3 0.175 0" />
  <box size="0.5 2.9 0.5" color="#7d776d" topColor="#b3ab9d" position="1.3 1.45 0" />
  <box size="0.7 0.35 0.7" color="#6f6a61" position="1.3 0.175 0" />
  <box size="3.5 0.45 0.7" color="#9c9588" topColor="#c2baab" position="0 3.1 0" />
  <box size="0.42 0.42 0.76" color="#3fbf7f" position="0 3.1 0" rotation="0 0 45" />
  <cylinder radius="1" height="0.3" sides="12" color="#3fbf7f" position="0 -0.1 0" />
</editor>
