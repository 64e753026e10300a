<editor tags="plant, forest">
  <variation minScale="0.7" maxScale="1.4" />
  <sphere radius="0.65" sides="6" color="#4f8a3c" position="0 0.35 0" />
  <sphere radius="0.45" sides="5" color="#669f45" position="0.55 0.25 0.2" rotation="0 30 0" />
</editor>
