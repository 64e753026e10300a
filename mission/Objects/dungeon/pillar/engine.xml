<engine>
  <component id="mesh" type="mesh" />
  <component id="body" type="collider" shape="cylinder" radius="0.55" height="4.2" position="0 2.1 0" />
</engine>
