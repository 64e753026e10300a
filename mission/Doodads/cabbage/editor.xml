<editor tags="farm, row" drawDistance="250">
  <sphere radius="0.24" sides="6" roughness="0.2" color="#4f8f4a" topColor="#b5dc8a" position="0 0.17 0" />
  <cone radius="0.42" height="0.24" sides="6" roughness="0.3" color="#5fa052" topColor="#3c7a40" position="0 0.1 0" rotation="180 0 0" />
</editor>
