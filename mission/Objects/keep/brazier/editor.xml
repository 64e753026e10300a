<editor tags="prop, light, keep">
  <cylinder radius="0.32" height="0.9" sides="6" taper="0.3" color="#3a3a3f" position="0 0.45 0" />
  <cylinder radius="0.2" height="0.3" sides="8" taper="2.5" color="#3a3a3f" position="0 1 0" />
  <cone radius="0.286" height="1.012" sides="5" roughness="0.3" color="#ff7a1a" topColor="#ffd24a" position="0 1.56 0" />
  <cone radius="0.176" height="0.66" sides="4" color="#ffd24a" topColor="#fff6c8" position="0.11 1.41 0.13" />
</editor>
