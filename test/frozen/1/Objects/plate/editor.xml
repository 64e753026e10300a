<editor tags="gameplay, trigger">
  <cylinder radius="1.5" height="0.5" sides="10" color="#8f887d" position="0 -0.17 0" />
  <cylinder radius="1.1" height="0.5" sides="10" color="#e8b23a" position="0 -0.1 0" />
</editor>
