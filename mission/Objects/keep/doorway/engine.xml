<engine>
  <component id="mesh" type="mesh" />
  <component id="zone" type="trigger" size="2 2.6 1.4" position="0 1.3 0.5" />
  <component id="script" type="script" script="starter/exit" />
</engine>
