<engine>
  <component id="mesh" type="mesh" />
  <component id="zone" type="trigger" size="2.1 2.8 1.2" position="0 1.4 0" />
  <component id="script" type="script" script="starter/exit" />
</engine>
