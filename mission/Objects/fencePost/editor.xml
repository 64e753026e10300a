<editor tags="building, row">
  <box size="0.22 1.85 0.22" color="#573a22" topColor="#96683c" position="0 0.525 0" />
  <box size="0.3 0.06 0.3" color="#7d5632" position="0 1.47 0" />
  <cone radius="0.18" height="0.14" sides="4" color="#96683c" topColor="#c8975c" position="0 1.57 0" />
</editor>
