<engine>
  <component id="mesh" type="mesh" />
  <component id="zone" type="trigger" shape="cylinder" radius="1.5" height="3" position="0 1.2 0" />
</engine>
