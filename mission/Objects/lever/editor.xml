<editor tags="gameplay, mission">
  <cylinder radius="0.32" height="0.36" sides="14" color="#8f887d" rotation="0 0 90" />
  <cylinder radius="0.1" height="0.48" sides="8" color="#4a4a4e" rotation="0 0 90" />
  <cylinder radius="0.04" height="1.1" sides="6" color="#6b4a2f" position="0 0.476 0.275" rotation="30 0 0" />
  <sphere radius="0.1" sides="8" color="#b04a36" position="0 0.95 0.55" />
</editor>
