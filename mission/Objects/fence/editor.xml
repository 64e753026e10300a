<editor tags="building, row" drawDistance="300">
  <box size="2.02 0.1 0.05" color="#6a4728" topColor="#7d5632" position="0 0.35 -0.04" />
  <box size="2.02 0.1 0.05" color="#6a4728" topColor="#7d5632" position="0 0.9 -0.04" />
  <box size="0.17 1.35 0.035" color="#7d5632" topColor="#c8975c" position="-0.833 0.525 0" />
  <box size="0.12 0.12 0.033" color="#c8975c" position="-0.833 1.2 0" rotation="0 0 45" />
  <box size="0.17 1.29 0.035" color="#74502e" topColor="#b98a52" position="-0.5 0.495 0" />
  <box size="0.12 0.12 0.033" color="#b98a52" position="-0.5 1.14 0" rotation="0 0 45" />
  <box size="0.17 1.37 0.035" color="#8a6038" topColor="#d1a268" position="-0.167 0.535 0" />
  <box size="0.12 0.12 0.033" color="#d1a268" position="-0.167 1.22 0" rotation="0 0 45" />
  <box size="0.17 1.31 0.035" color="#74502e" topColor="#c08f55" position="0.167 0.505 0" />
  <box size="0.12 0.12 0.033" color="#c08f55" position="0.167 1.16 0" rotation="0 0 45" />
  <box size="0.17 1.35 0.035" color="#7d5632" topColor="#b98a52" position="0.5 0.525 0" />
  <box size="0.12 0.12 0.033" color="#b98a52" position="0.5 1.2 0" rotation="0 0 45" />
  <box size="0.17 1.28 0.035" color="#8a6038" topColor="#c8975c" position="0.833 0.49 0" />
  <box size="0.12 0.12 0.033" color="#c8975c" position="0.833 1.13 0" rotation="0 0 45" />
</editor>
