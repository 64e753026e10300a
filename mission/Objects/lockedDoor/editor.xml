<editor tags="building, gameplay, mission">
  <box size="0.39 2.6 0.14" color="#6a4728" topColor="#96683c" position="-0.6 1.3 0" />
  <box size="0.39 2.6 0.14" color="#74502e" topColor="#a67745" position="-0.2 1.3 0" />
  <box size="0.39 2.6 0.14" color="#6a4728" topColor="#96683c" position="0.2 1.3 0" />
  <box size="0.39 2.6 0.14" color="#74502e" topColor="#a67745" position="0.6 1.3 0" />
  <box size="1.6 0.16 0.2" color="#4a4a4e" position="0 0.5 0" />
  <box size="1.6 0.16 0.2" color="#4a4a4e" position="0 2.1 0" />
  <box size="0.26 0.36 0.22" color="#d9a226" topColor="#f7d55f" position="0.55 1.2 0" />
  <box size="0.05 0.14 0.24" color="#22201e" position="0.55 1.18 0" />
</editor>
