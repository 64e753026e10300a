/** A small role-playing game's declarations. */
export const RPG = {
  choices: { Rarity: ['common', 'rare', 'epic'] },
  structs: {
    Drop: {
      fields: {
        item: { type: 'object', required: true },
        weight: { type: 'integer', default: 1, minimum: 0 },
        rarity: { type: 'choice', choice: 'Rarity' },
      },
    },
  },
  components: {
    Loot: {
      icon: 'gift',
      color: '#ffcc00',
      variables: {
        drops: { type: 'list', of: { type: 'struct', struct: 'Drop' } },
        best: { type: 'struct', fields: { gold: { type: 'integer' }, type: { type: 'string' } } },
        allowed: { type: 'flags', choice: 'Rarity' },
        hints: { type: 'list', of: { type: 'string' } },
        picture: { type: 'asset', extensions: ['png'] },
      },
    },
    Spawner: {
      variables: {
        reach: { type: 'number', default: 4, minimum: 0, unit: 'm', handle: 'radius' },
        area: { type: 'vector', default: [2, 2, 2], handle: 'box' },
        waves: {
          type: 'list',
          of: {
            type: 'struct',
            fields: {
              enemy: { type: 'prefab' },
              at: { type: 'vector', handle: 'point' },
              spread: { type: 'number', default: 1, handle: 'radius' },
              target: { type: 'entity', handle: 'arrow' },
            },
          },
        },
      },
    },
  },
};
