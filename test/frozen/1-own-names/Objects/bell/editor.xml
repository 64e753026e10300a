<editor>
  <box />
</editor>
