<editor tags="prop, keep">
  <!-- It hangs from its origin, on a wall behind it -->
  <box size="1.7 0.1 0.12" color="#4f3823" position="0 0 0.1" />
  <box size="1.4 3 0.05" color="#8f2422" topColor="#c23a32" position="0 -1.5 0.1" />
  <box size="0.99 0.99 0.04" color="#8f2422" position="0 -3 0.1" rotation="0 0 45" />
  <box size="0.6 0.6 0.08" color="#f1d27a" position="0 -1.4 0.11" rotation="0 0 45" />
</editor>
