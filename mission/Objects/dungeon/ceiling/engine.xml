<engine>
  <component id="mesh" type="mesh" model="slab.obj" />
  <component id="body" type="collider" size="1 0.3 1" position="0 0.15 0" />
</engine>
