<editor tags="building, dungeon">
  <!-- The editor shows only this frame, so that a room can be seen from above. Scale it to the room. -->
  <box size="1 0.1 0.02" color="#4f3823" position="0 0.05 -0.5" />
  <box size="0.02 0.1 1" color="#4f3823" position="-0.5 0.05 0" />
  <box size="1 0.1 0.02" color="#4f3823" position="0 0.05 0.5" />
  <box size="0.02 0.1 1" color="#4f3823" position="0.5 0.05 0" />
</editor>
