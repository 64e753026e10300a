<editor tags="stone">
  <variation minScale="0.7" maxScale="1.5" tilt="10" />
  <sphere radius="1.7" sides="7" color="#595b61" topColor="#b2b0a8" roughness="0.45" position="0 0.95 0" rotation="8 0 12" scale="1 1.05 0.85" />
  <sphere radius="1.05" sides="6" color="#595b61" topColor="#a3a29c" roughness="0.5" position="1.55 0.4 -0.5" scale="1 0.85 1" />
  <sphere radius="0.6" sides="5" color="#55604f" topColor="#86976a" roughness="0.5" position="-1.45 0.15 -0.8" scale="1.1 0.75 1" />
</editor>
