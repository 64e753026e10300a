<engine>
  <component id="mesh" type="mesh" />
  <component id="body" type="collider" shape="capsule" radius="0.4" height="1.9" position="0 0.95 0" />
  <component id="patrol" type="patrol" speed="1.8" />
  <component id="eyes" type="perception" range="14" angle="100" hearing="10" />
  <component id="health" type="health" max="60" team="camp" />
  <component id="spear" type="damage" range="2" rate="25" team="camp" needsSight="true" />
  <component id="script" type="script" script="starter/sentry" />
</engine>
