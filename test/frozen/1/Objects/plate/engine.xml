<engine>
  <component id="mesh" type="mesh" />
  <component id="zone" type="trigger" shape="cylinder" radius="1.3" height="2.5" position="0 1 0" />
</engine>
