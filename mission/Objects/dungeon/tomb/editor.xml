<editor tags="prop, dungeon">
  <box size="1.1 0.75 2.3" color="#5f5b56" topColor="#8a8378" position="0 0.37 0" />
  <box size="1.26 0.16 2.46" color="#a39c90" position="0 0.82 0" />
  <box size="0.14 0.05 1.6" color="#c2baab" position="0 0.92 0" />
  <box size="0.7 0.05 0.14" color="#c2baab" position="0 0.92 -0.35" />
</editor>
