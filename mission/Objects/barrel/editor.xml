<editor tags="prop">
  <cylinder radius="0.36" height="0.55" taper="1.22" sides="10" color="#7f5630" topColor="#a87543" position="0 0.275 0" />
  <cylinder radius="0.44" height="0.55" taper="0.82" sides="10" color="#a87543" position="0 0.825 0" />
  <cylinder radius="0.41" height="0.07" sides="10" color="#4a4a4e" position="0 0.22 0" />
  <cylinder radius="0.41" height="0.07" sides="10" color="#4a4a4e" position="0 0.88 0" />
  <cylinder radius="0.31" height="0.02" sides="10" color="#6f4a2a" position="0 1.1 0" />
</editor>
