<editor tags="prop, village" drawDistance="200">
  <cylinder radius="0.18" height="1.1" sides="6" color="#8a6038" position="0 0.16 -0.55" rotation="0 0 90" />
  <cylinder radius="0.18" height="1.254" sides="6" color="#a67745" position="0 0.16 -0.18" rotation="0 0 90" />
  <cylinder radius="0.18" height="1.207" sides="6" color="#8a6038" position="0 0.16 0.19" rotation="0 0 90" />
  <cylinder radius="0.18" height="1.21" sides="6" color="#a67745" position="0 0.16 0.55" rotation="0 0 90" />
  <cylinder radius="0.18" height="1.202" sides="6" color="#a67745" position="0 0.46 -0.37" rotation="0 0 90" />
  <cylinder radius="0.18" height="1.233" sides="6" color="#8a6038" position="0 0.46 0" rotation="0 0 90" />
  <cylinder radius="0.18" height="1.277" sides="6" color="#a67745" position="0 0.46 0.37" rotation="0 0 90" />
  <cylinder radius="0.18" height="1.103" sides="6" color="#8a6038" position="0 0.76 -0.18" rotation="0 0 90" />
  <cylinder radius="0.18" height="1.296" sides="6" color="#a67745" position="0 0.76 0.19" rotation="0 0 90" />
</editor>
