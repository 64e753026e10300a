import { commandEntry, inEditor, type Contribution } from './contribution';

const onRecordFile = `${inEditor('level', 'nodes')} || resourceFilename =~ /\\.(level|script|generator)\\.json$/i`;

/** Source Control does not tell a menu which file a row is, so it is enough that one needs this. */
const resolvers = [
  {
    command: 'hillfort.resolveInLevel',
    files: 'hillfort.conflictedLevels',
    any: 'hillfort.hasConflictedLevels',
  },
  {
    command: 'hillfort.resolveInGraph',
    files: 'hillfort.conflictedGraphs',
    any: 'hillfort.hasConflictedGraphs',
  },
];

export const reviewContribution: Contribution = {
  commands: [
    commandEntry('gitSetup', 'Set Up Git for Merging and Diffs'),
    commandEntry('resolveInLevel', 'Resolve in Level', 'git-merge'),
    commandEntry('resolveInGraph', 'Resolve in Graph', 'type-hierarchy-sub'),
    commandEntry('mergeWithDisk', 'Merge Unsaved Edits with the File on Disk', 'merge'),
    commandEntry('autosaves', 'Autosaves…', 'history'),
  ],
  menus: {
    commandPalette: [
      ...resolvers.map(({ command, any }) => ({ command, when: any })),
      { command: 'hillfort.mergeWithDisk', when: onRecordFile },
      { command: 'hillfort.autosaves', when: onRecordFile },
    ],
    'editor/title': [
      ...resolvers.map(({ command, files }) => ({
        command,
        when: `resourcePath in ${files}`,
        group: 'navigation@-1',
      })),
      {
        command: 'hillfort.mergeWithDisk',
        when: 'resourcePath in hillfort.changedOnDisk',
        group: 'navigation@-1',
      },
      {
        command: 'hillfort.autosaves',
        when: `resourceScheme != git && (${onRecordFile})`,
        group: 'navigation',
      },
    ],
    'scm/resourceState/context': resolvers.flatMap(({ command, any }) =>
      ['inline@0', 'navigation@0'].map((group) => ({
        command,
        when: `scmProvider == git && scmResourceGroup == merge && ${any}`,
        group,
      })),
    ),
  },
  configurationDefaults: {
    // From VS Code 1.129, a diff uses a custom editor only where this setting names it.
    'workbench.diffEditorAssociations': {
      '*.level.json': 'hillfort.level',
      '*.script.json': 'hillfort.nodes',
      '*.generator.json': 'hillfort.nodes',
    },
  },
  configuration: {
    properties: {
      'hillfort.autosave.keep': {
        type: 'integer',
        minimum: 0,
        default: 10,
        description: 'How many snapshots of unsaved work to keep for each file. 0 takes none.',
      },
      'hillfort.autosave.interval': {
        type: 'number',
        minimum: 1,
        default: 30,
        description: 'The seconds from an unsaved edit to the snapshot that holds it.',
      },
    },
  },
};
