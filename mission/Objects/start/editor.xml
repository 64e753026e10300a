<editor tags="gameplay">
  <cylinder radius="0.7" height="0.08" sides="16" color="#3f9fe0" position="0 0.04 0" />
  <cylinder radius="0.32" height="1.3" taper="0.7" sides="8" color="#6cc0f5" position="0 0.7 0" />
  <sphere radius="0.24" sides="8" color="#cdeaff" position="0 1.58 0" />
  <cone radius="0.25" height="0.6" sides="4" color="#ffd24a" position="0 0.2 -1" rotation="-90 0 0" />
</editor>
