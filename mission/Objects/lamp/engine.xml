<engine>
  <component id="mesh" type="mesh" />
  <component id="body" type="collider" shape="cylinder" radius="0.15" height="3" position="0 1.5 0" />
  <component id="glow" type="light" color="#ffd9a0" intensity="12" range="10" position="0 2.95 0" />
</engine>
