<editor tags="building, dungeon, row">
  <box size="0.07 3 0.07" color="#3a3a3f" position="-0.37 1.5 0" />
  <box size="0.07 3 0.07" color="#3a3a3f" position="-0.12 1.5 0" />
  <box size="0.07 3 0.07" color="#3a3a3f" position="0.13 1.5 0" />
  <box size="0.07 3 0.07" color="#3a3a3f" position="0.38 1.5 0" />
  <box size="1 0.08 0.09" color="#3a3a3f" position="0 0.45 0" />
  <box size="1 0.08 0.09" color="#3a3a3f" position="0 1.5 0" />
  <box size="1 0.08 0.09" color="#3a3a3f" position="0 2.55 0" />
</editor>
