<editor tags="building, keep" drawDistance="500">
  <box size="0.55 1.3 0.2" color="#1e2026" position="0 0.65 0" />
  <cylinder radius="0.275" height="0.2" sides="10" color="#1e2026" position="0 1.3 0" rotation="90 0 0" />
  <box size="0.85 0.14 0.36" color="#d5cbb6" position="0 -0.05 0" />
</editor>
