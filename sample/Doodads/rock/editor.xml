<editor tags="stone">
  <variation minScale="0.5" maxScale="1.8" tilt="20" />
  <sphere radius="0.75" sides="5" color="#8d8c88" position="0 0.2 0" rotation="18 0 24" scale="1.25 0.8 1" />
  <sphere radius="0.4" sides="5" color="#9d9b95" position="0.8 0.08 0.35" rotation="40 20 0" />
</editor>
