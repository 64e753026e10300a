<editor tags="prop, light, keep" drawDistance="200">
  <!-- On a wall behind it -->
  <box size="0.14 0.3 0.06" color="#3a3a3f" position="0 0 0.03" />
  <cylinder radius="0.035" height="0.75" sides="5" taper="1.5" color="#6b4a2f" position="0 0.15 0.2" rotation="24 0 0" />
  <cylinder radius="0.07" height="0.14" sides="6" taper="1.5" color="#3a3a3f" position="0 0.48 0.35" />
  <cone radius="0.13" height="0.46" sides="5" roughness="0.3" color="#ff7a1a" topColor="#ffd24a" position="0 0.75 0.35" />
  <cone radius="0.08" height="0.3" sides="4" color="#ffd24a" topColor="#fff6c8" position="0.05 0.68 0.41" />
</editor>
