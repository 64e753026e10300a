// A Hillfort plug-in. It is listed in hillfort.json, and loaded again when it is saved.
import { defineFilter, definePlugin } from 'hillfort/plugin';

export default definePlugin({
  // These run as a level is edited, and in `hillfort --trust check`.
  rules: [
    {
      id: 'studio-unnamed',
      description: 'An entity has no name.',
      severity: 'warning',
      check: (level) =>
        [...level.entities]
          .filter(([, entity]) => !entity.name)
          .map(([id, entity]) => ({
            message: `"${id}" has no name.`,
            at: { table: 'entities', id },
            fixes: [
              {
                label: 'Give it a name',
                apply: (level) => level.update(id, { name: entity.object ?? id }),
              },
            ],
          })),
    },
  ],

  // These are in the Filters tool, with a form and a preview.
  filters: [
    defineFilter({
      id: 'studio-lift',
      title: 'Lift',
      description: 'Raises the ground evenly.',
      terrain: true,
      params: { by: { type: 'number', description: 'How far.', unit: 'm', default: 1 } },
      run(level, { by }) {
        const terrain = level.terrain!;
        terrain.writeHeights(terrain.readHeights().map((height) => height + by));
      },
    }),
  ],

  // These are in the viewport's context menu.
  commands: [
    {
      id: 'studio-number',
      title: 'Number the Selection',
      description: 'Puts a number after the name of each selected entity.',
      run(level, selection) {
        selection.forEach((id, index) => {
          const name = (level.get(id)?.name ?? id).replace(/ \d+$/, '');
          level.update(id, { name: `${name} ${index + 1}` });
        });
      },
    },
  ],

  // These are in Export Level.
  exporters: [
    {
      extension: '.studio.csv',
      title: 'Entity list',
      description: 'The id and the position of each entity.',
      run: (level) =>
        level
          .find()
          .map((id) => `${[id, ...level.worldPosition(id)].join(',')}\n`)
          .join(''),
    },
  ],

  // A plug-in may also have scriptNodes, generatorNodes, behaviours and importers.
});
