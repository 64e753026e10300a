<engine>
  <component id="mesh" type="mesh" />
  <component id="body" type="collider" shape="cylinder" radius="0.45" height="1.2" position="0 0.6 0" />
  <component id="glow" type="light" color="#ffa552" intensity="26" range="15" position="0 2.3 0" />
</engine>
