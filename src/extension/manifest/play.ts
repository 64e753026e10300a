import { commandEntry, inEditor, type Contribution } from './contribution';

const playable = inEditor('level', 'nodes');

export const playContribution: Contribution = {
  commands: [
    commandEntry('debug', 'Play with the Debugger', 'debug-alt'),
    commandEntry('launchGame', 'Launch Your Game on This Level', 'rocket'),
    commandEntry('newScript', 'New Script…', 'type-hierarchy'),
  ],
  // Stock F5 would save every dirty file first.
  keybindings: [
    { command: 'hillfort.debug', key: 'f5', when: `${playable} && debugState == 'inactive'` },
  ],
  menus: {
    commandPalette: [
      { command: 'hillfort.debug', when: playable },
      { command: 'hillfort.launchGame', when: `${playable} && isWorkspaceTrusted` },
    ],
    'editor/title/run': [
      { command: 'hillfort.debug', when: inEditor('level'), group: 'navigation@1' },
      {
        command: 'hillfort.launchGame',
        when: `${inEditor('level')} && isWorkspaceTrusted`,
        group: 'navigation@2',
      },
    ],
  },
  breakpoints: [{ language: 'hillfort-script' }],
  debuggers: [
    {
      type: 'hillfort',
      label: 'Hillfort',
      languages: ['hillfort-level', 'hillfort-script'],
      configurationAttributes: {
        launch: {
          properties: {
            level: {
              type: 'string',
              description: 'The level file to play. The default is the level in front.',
            },
            game: {
              type: 'boolean',
              default: true,
              description:
                'Runs the command in hillfort.json on a snapshot of the level, instead of playing in the editor.',
            },
            playtest: {
              type: 'string',
              description: 'A play-test file to watch. It names its own level.',
            },
            seed: { type: 'integer', default: 1, description: 'The seed of the random numbers.' },
            start: {
              type: 'array',
              items: { type: 'number' },
              minItems: 3,
              maxItems: 3,
              description: 'Where the player starts, if not at the player start.',
            },
          },
        },
      },
      initialConfigurations: [
        { type: 'hillfort', request: 'launch', name: 'Play the level in front' },
      ],
      configurationSnippets: [
        {
          label: 'Hillfort: Play a level',
          body: {
            type: 'hillfort',
            request: 'launch',
            name: 'Play ${1:level}',
            level: '^"\\${workspaceFolder}/Levels/${1:level}.level.json"',
          },
        },
        {
          label: 'Hillfort: Launch your game',
          body: { type: 'hillfort', request: 'launch', name: 'Launch the game', game: true },
        },
      ],
    },
  ],
  taskDefinitions: [
    {
      type: 'hillfort',
      required: ['task'],
      properties: {
        task: {
          type: 'string',
          enum: ['play', 'check', 'bake'],
          description: 'Runs play-tests, checks files, or bakes levels.',
        },
        path: {
          type: 'string',
          description: 'A file or folder. The default is the whole workspace folder.',
        },
      },
    },
  ],
  problemMatchers: [
    {
      name: 'hillfort',
      owner: 'hillfort-task',
      source: 'Hillfort',
      fileLocation: ['autoDetect', '${workspaceFolder}'],
      // The language server reports on the files that are open.
      applyTo: 'closedDocuments',
      severity: 'error',
      pattern: {
        regexp: '^(.+?):(\\d+):(\\d+): (?:(error|warning): )?(.*?)(?: \\[([\\w-]+)\\])?$',
        file: 1,
        line: 2,
        column: 3,
        severity: 4,
        message: 5,
        code: 6,
      },
    },
  ],
};
