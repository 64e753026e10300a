<engine>
  <component id="mesh" type="mesh" />
  <component id="body" type="collider" shape="cylinder" radius="0.42" height="1.1" position="0 0.55 0" />
  <component id="weight" type="rigidBody" mass="25" />
</engine>
