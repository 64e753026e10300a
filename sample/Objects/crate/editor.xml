<editor tags="prop">
  <box size="0.94 0.94 0.94" color="#b5834e" position="0 0.5 0" />
  <box size="1 0.14 1" color="#7d5632" position="0 0.07 0" />
  <box size="1 0.14 1" color="#7d5632" position="0 0.93 0" />
</editor>
