<engine>
  <component id="mesh" type="mesh" />
  <component id="body" type="collider" shape="cylinder" radius="1.05" height="2" position="0 1 0" />
</engine>
