<editor tags="building, dungeon">
  <box size="1.2 0.4 1.2" color="#5f5b56" topColor="#7d776e" position="0 0.2 0" />
  <cylinder radius="0.45" height="3.2" sides="8" color="#77716a" topColor="#9a9388" position="0 2 0" />
  <cylinder radius="0.5" height="0.6" sides="8" taper="1.8" color="#8a8378" position="0 3.9 0" />
</editor>
