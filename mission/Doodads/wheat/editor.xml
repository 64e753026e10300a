<editor tags="plant, farm, row" drawDistance="400">
  <!-- A metre of a drill, along x -->
  <box size="1.1 0.6 0.55" color="#a98a34" topColor="#dcbc55" roughness="0.5" position="0 0.28 0" />
  <cone radius="0.09" height="1" sides="3" color="#c2a040" topColor="#f7e08a" position="-0.48 0.69 -0.24" rotation="-11 0 1" />
  <cone radius="0.09" height="1" sides="3" color="#c2a040" topColor="#f7e08a" position="-0.36 0.67 0" rotation="0 0 6" />
  <cone radius="0.09" height="1" sides="3" color="#c2a040" topColor="#f7e08a" position="-0.24 0.72 0.24" rotation="11 0 2" />
  <cone radius="0.09" height="1" sides="3" color="#c2a040" topColor="#f7e08a" position="-0.12 0.7 -0.24" rotation="-11 0 -1" />
  <cone radius="0.09" height="1" sides="3" color="#c2a040" topColor="#f7e08a" position="0 0.7 0" rotation="0 0 -4" />
  <cone radius="0.09" height="1" sides="3" color="#c2a040" topColor="#f7e08a" position="0.12 0.64 0.24" rotation="11 0 -6" />
  <cone radius="0.09" height="1" sides="3" color="#c2a040" topColor="#f7e08a" position="0.24 0.59 -0.24" rotation="-11 0 3" />
  <cone radius="0.09" height="1" sides="3" color="#c2a040" topColor="#f7e08a" position="0.36 0.62 0" rotation="0 0 1" />
  <cone radius="0.09" height="1" sides="3" color="#c2a040" topColor="#f7e08a" position="0.48 0.7 0.24" rotation="11 0 4" />
</editor>
