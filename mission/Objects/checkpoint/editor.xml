<editor tags="gameplay, mission, trigger">
  <cylinder radius="0.45" height="0.4" taper="0.6" sides="7" color="#7d776d" topColor="#b3ab9d" position="0 0.1 0" />
  <cylinder radius="0.035" height="2.2" sides="5" color="#6b4a2f" position="0 1.2 0" />
  <box size="0.7 0.45 0.03" color="#2f8fd0" topColor="#5db6ee" position="0.37 2 0" />
  <sphere radius="0.07" sides="6" color="#f7d55f" position="0 2.33 0" />
</editor>
