<editor tags="building, village">
  <box size="0.8 2.8 0.8" color="#7d776d" topColor="#b3ab9d" position="0 1.4 0" />
  <box size="0.98 0.18 0.98" color="#8f887d" position="0 2.75 0" />
  <box size="0.5 0.06 0.5" color="#22201e" position="0 2.84 0" />
</editor>
