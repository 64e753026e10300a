<editor tags="dungeon">
  <sphere radius="0.13" sides="6" color="#bdb49c" topColor="#ece5d0" position="0 0.11 0" />
  <cylinder radius="0.025" height="0.5" sides="4" color="#ddd5bd" position="0.52 0.03 -0.08" rotation="90 33 0" />
  <cylinder radius="0.025" height="0.5" sides="4" color="#ddd5bd" position="0.44 0.03 -0.16" rotation="90 12 0" />
  <cylinder radius="0.025" height="0.5" sides="4" color="#ddd5bd" position="0.68 0.03 -0.26" rotation="90 11 0" />
  <cylinder radius="0.025" height="0.5" sides="4" color="#ddd5bd" position="0.34 0.03 -0.23" rotation="90 17 0" />
</editor>
