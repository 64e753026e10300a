import { commandEntry, inEditor, type Contribution, viewSelector } from './contribution';

const inView = inEditor('level', 'nodes', 'doodad', 'declarations');
const inText = `!activeCustomEditorId && (resourceLangId =~ /^hillfort-(level|script|generator|project)$/ || resourcePath =~ /(doodads|objects).*(editor|engine)\\.xml$/i)`;

export const levelContribution: Contribution = {
  customEditors: [
    {
      viewType: 'hillfort.level',
      displayName: 'Hillfort Level',
      selector: [viewSelector('*.level.json')],
    },
  ],
  commands: [
    commandEntry('newLevel', 'New Level…', 'new-file'),
    commandEntry('importHeightmap', 'Import Heightmap…'),
    commandEntry('openManual', 'Open Manual', 'book'),
    commandEntry('showText', 'Open as Text', 'json'),
    commandEntry('showView', 'Open in Hillfort', 'open-preview'),
  ],
  menus: {
    commandPalette: [
      { command: 'hillfort.showText', when: inView },
      { command: 'hillfort.showView', when: inText },
    ],
    'editor/title': [
      { command: 'hillfort.showText', when: inView, group: 'navigation' },
      { command: 'hillfort.showView', when: inText, group: 'navigation' },
    ],
    'explorer/context': [
      {
        command: 'hillfort.importHeightmap',
        when: 'resourceExtname =~ /^\\.(png|tiff?|exr|asc|hgt|raw|r8|r16|r32)$/i',
        group: 'hillfort',
      },
    ],
    'file/newFile': [{ command: 'hillfort.newLevel' }],
  },
  configuration: {
    title: 'Hillfort',
    properties: {
      'hillfort.startLevel': {
        type: 'string',
        default: '',
        description:
          'A level to show when a project opens with no editor, such as "Levels/island.level.json".',
      },
      'hillfort.quality': {
        type: 'string',
        enum: ['high', 'low'],
        enumDescriptions: [
          'Shadows, ambient occlusion, tone mapping, smooth edges, detailed ground, clouds and wind.',
          'None of those, and fewer doodads, for machines without a graphics card.',
        ],
        default: 'high',
        description: 'How finely the 3D views are drawn. It applies to views opened from now on.',
      },
    },
  },
};
