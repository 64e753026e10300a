<engine>
  <component id="sound" type="sound" volume="loud" />
  <component id="interact" type="interact" />
</engine>
