<engine>
  <component id="mesh" type="mesh" />
  <component id="zone" type="trigger" shape="cylinder" radius="2" height="3" position="0 1.3 0" />
  <component id="script" type="script" script="starter/checkpoint" />
</engine>
