<editor tags="building, keep">
  <box size="0.07 4.6 0.07" color="#3a3a3f" position="-1.78 2.3 0" />
  <box size="0.07 4.6 0.07" color="#3a3a3f" position="-1.33 2.3 0" />
  <box size="0.07 4.6 0.07" color="#3a3a3f" position="-0.89 2.3 0" />
  <box size="0.07 4.6 0.07" color="#3a3a3f" position="-0.44 2.3 0" />
  <box size="0.07 4.6 0.07" color="#3a3a3f" position="0 2.3 0" />
  <box size="0.07 4.6 0.07" color="#3a3a3f" position="0.44 2.3 0" />
  <box size="0.07 4.6 0.07" color="#3a3a3f" position="0.89 2.3 0" />
  <box size="0.07 4.6 0.07" color="#3a3a3f" position="1.33 2.3 0" />
  <box size="0.07 4.6 0.07" color="#3a3a3f" position="1.78 2.3 0" />
  <box size="4 0.08 0.09" color="#3a3a3f" position="0 0.69 0" />
  <box size="4 0.08 0.09" color="#3a3a3f" position="0 2.3 0" />
  <box size="4 0.08 0.09" color="#3a3a3f" position="0 3.91 0" />
</editor>
