<editor tags="building, gameplay">
  <box size="1.15 3.2 0.22" color="#6a4728" topColor="#96683c" position="-1.8 1.5 0" />
  <box size="1.15 3.5 0.22" color="#74502e" topColor="#a67745" position="-0.6 1.65 0" />
  <box size="1.15 3.5 0.22" color="#6a4728" topColor="#96683c" position="0.6 1.65 0" />
  <box size="1.15 3.2 0.22" color="#74502e" topColor="#a67745" position="1.8 1.5 0" />
  <box size="4.9 0.25 0.34" color="#4a4a4e" position="0 0.7 0" />
  <box size="4.9 0.25 0.34" color="#4a4a4e" position="0 2.4 0" />
</editor>
