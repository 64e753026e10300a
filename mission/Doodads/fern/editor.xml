<editor tags="plant, forest" drawDistance="120">
  <variation minScale="0.7" maxScale="1.3" tilt="6" />
  <sphere radius="0.5" sides="4" color="#25592c" topColor="#74b84a" position="0 0.23 0.44" rotation="62 0 0" scale="0.42 1 0.05" />
  <sphere radius="0.5" sides="4" color="#25592c" topColor="#74b84a" position="0.42 0.23 0.14" rotation="62 72 0" scale="0.42 1 0.05" />
  <sphere radius="0.5" sides="4" color="#25592c" topColor="#74b84a" position="0.26 0.23 -0.36" rotation="62 144 0" scale="0.42 1 0.05" />
  <sphere radius="0.5" sides="4" color="#25592c" topColor="#74b84a" position="-0.26 0.23 -0.36" rotation="62 216 0" scale="0.42 1 0.05" />
  <sphere radius="0.5" sides="4" color="#25592c" topColor="#74b84a" position="-0.42 0.23 0.14" rotation="62 288 0" scale="0.42 1 0.05" />
  <sphere radius="0.5" sides="4" color="#25592c" topColor="#74b84a" position="0.11 0.39 0.19" rotation="30 30 0" scale="0.42 0.9 0.05" />
  <sphere radius="0.5" sides="4" color="#25592c" topColor="#74b84a" position="0.11 0.39 -0.19" rotation="30 150 0" scale="0.42 0.9 0.05" />
  <sphere radius="0.5" sides="4" color="#25592c" topColor="#74b84a" position="-0.22 0.39 0" rotation="30 270 0" scale="0.42 0.9 0.05" />
</editor>
