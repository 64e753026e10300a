<engine>
  <component id="mesh" type="mesh" />
  <component id="interact" type="interact" prompt="Take the key" position="0 0.9 0" />
  <component id="script" type="script" script="starter/key" />
</engine>
