<engine>
  <component id="mesh" type="mesh" />
  <!-- It reaches into the ground, so that nothing slips under it in a dip. -->
  <component id="body" type="collider" size="2 1.7 0.14" position="0 0.45 0" />
</engine>
