import { commandEntry, type Contribution } from './contribution';

const onLevel = 'resourceFilename =~ /\\.level\\.json$/i';
const onLevels = ['exportLevel', 'bakeLevel', 'bakeLevelWithAssets', 'packLevel'].map((id) => ({
  command: `hillfort.${id}`,
  when: onLevel,
  group: 'hillfort',
}));
const onConfig = {
  command: 'hillfort.generateTypes',
  when: 'resourceFilename == hillfort.json',
  group: 'hillfort',
};

export const exchangeContribution: Contribution = {
  commands: [
    commandEntry('importUnreal', 'Import from Unreal…'),
    commandEntry('mapUnrealMeshes', 'Map Unreal Meshes…'),
    commandEntry('exportLevel', 'Export Level…'),
    commandEntry('bakeLevel', 'Bake Level'),
    commandEntry('bakeLevelWithAssets', 'Bake with Assets'),
    commandEntry('generateTypes', 'Generate Types…'),
    commandEntry('packLevel', 'Pack Level for Sharing…'),
    commandEntry('unpackLevel', 'Unpack a Shared Level…'),
  ],
  menus: {
    'editor/title': [...onLevels, onConfig],
    'explorer/context': [
      ...onLevels,
      onConfig,
      {
        command: 'hillfort.importUnreal',
        when: 'resourceExtname =~ /^\\.(t3d|json|copy)$/i && !(resourceFilename =~ /(\\.(level|script|generator|playtest)|^(hillfort|package|package-lock|tsconfig|settings|launch|tasks))\\.json$/i)',
        group: 'hillfort',
      },
      {
        command: 'hillfort.unpackLevel',
        when: 'resourceExtname =~ /^\\.zip$/i',
        group: 'hillfort',
      },
    ],
  },
  configuration: {
    properties: {
      'hillfort.bakeOnSave': {
        type: 'string',
        enum: ['existing', 'always', 'never'],
        enumDescriptions: [
          'Keep the baked files that exist up to date.',
          'Also bake a level that has no baked file yet.',
          'Leave baking to the game and the command line.',
        ],
        default: 'existing',
        scope: 'resource',
        description: 'Whether saving a level, or a file that it uses, bakes it again for the game.',
      },
    },
  },
};
