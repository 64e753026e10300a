<engine>
  <component id="mesh" type="mesh" />
  <component id="body" type="collider" shape="cylinder" radius="3" height="10" position="0 5 0" />
</engine>
