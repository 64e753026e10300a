<engine>
  <component id="mesh" type="mesh" />
  <component id="body" type="collider" shape="capsule" radius="0.4" height="1.9" position="0 0.95 0" />
  <component id="interact" type="interact" prompt="Talk" range="2.5" position="0 1.3 0" />
  <component id="dialogue" type="Dialogue" />
  <component id="talk" type="script" script="talk" />
</engine>
