<engine>
  <component id="mesh" type="mesh" />
  <component id="body" type="collider" size="3.8 9 3.8" position="0 3.5 0" />
  <component id="archers" type="damage" range="7" rate="6" team="camp" />
</engine>
