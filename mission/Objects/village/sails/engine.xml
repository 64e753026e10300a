<engine>
  <component id="mesh" type="mesh" />
  <component id="script" type="script" script="spin" />
</engine>
