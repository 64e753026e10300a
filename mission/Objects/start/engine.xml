<engine>
  <component id="start" type="playerStart" />
</engine>
