<engine>
  <component id="mesh" type="mesh" />
  <component id="glow" type="light" color="#ffb566" intensity="16" range="13" position="0 0.8 0.95" />
</engine>
