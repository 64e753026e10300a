import { IMAGE_EXTENSIONS, MODEL_EXTENSIONS } from '../../core/io/models';
import { commandEntry, type Contribution, viewSelector } from './contribution';

export const LIBRARY_VIEW = 'hillfort.library';

const inTree = `view == ${LIBRARY_VIEW}`;
const entry = (id: string, when: string, group: string): object => ({
  command: `hillfort.${id}`,
  when,
  group,
});
const onItem = (id: string, items: string, group: string): object =>
  entry(`library.${id}`, `${inTree} && viewItem =~ /^(${items})$/`, group);

const WELCOME = [
  'Doodads decorate a level, and Objects give it gameplay. This project has neither yet.',
  '[Add the Starter Assets](command:hillfort.library.addStarterAssets)',
  'Or bring your own models and images:',
  '[New from Files…](command:hillfort.library.newFromFiles)',
  'Then make a level to place them in:',
  '[New Level…](command:hillfort.newLevel)',
];

export const libraryContribution: Contribution = {
  // In the Explorer, the view would start the extension in every project.
  viewsContainers: { activitybar: [{ id: 'hillfort', title: 'Hillfort', icon: '$(package)' }] },
  views: { hillfort: [{ id: LIBRARY_VIEW, name: 'Library', icon: '$(package)' }] },
  viewsWelcome: [
    { view: LIBRARY_VIEW, contents: WELCOME.join('\n'), when: 'workbenchState != empty' },
    {
      view: LIBRARY_VIEW,
      contents:
        'Open a folder. It becomes the Hillfort project.\n[Open Folder](command:vscode.openFolder)',
      when: 'workbenchState == empty',
    },
  ],
  customEditors: [
    {
      viewType: 'hillfort.doodad',
      displayName: 'Hillfort Doodad or Object',
      selector: ['Doodads', 'Objects'].flatMap((folder) =>
        ['editor', 'engine'].map((file) => viewSelector(`${file}.xml`, `**/${folder}/**`)),
      ),
    },
    {
      viewType: 'hillfort.declarations',
      displayName: 'Hillfort Component Types',
      selector: [{ filenamePattern: 'hillfort.json' }],
      priority: 'option',
    },
  ],
  commands: [
    commandEntry('library.newType', 'New Component Type…'),
    commandEntry('library.editTypes', 'Edit Component Types', 'symbol-class'),
    commandEntry('library.new', 'New Doodad or Object…', 'add'),
    commandEntry('library.newFromFiles', 'New Doodads or Objects from Files…', 'file-add'),
    commandEntry('library.newFromFolder', 'New Doodads or Objects from a Folder…', 'new-folder'),
    commandEntry('library.addStarterAssets', 'Add the Starter Assets'),
    commandEntry('library.saveThumbnails', 'Save Rendered Thumbnails', 'device-camera'),
    commandEntry('library.place', 'Place Doodad or Object'),
    commandEntry('library.open', 'Open editor.xml', 'edit'),
    commandEntry('library.openEngine', 'Open engine.xml', 'gear'),
    commandEntry('library.duplicate', 'Duplicate Doodad or Object…'),
    commandEntry('library.rename', 'Rename Doodad or Object…'),
    commandEntry('library.renameDeclared', 'Rename Component Type or Variable…'),
    commandEntry('library.delete', 'Delete Doodad or Object…'),
    commandEntry('library.selectInstances', 'Select Instances', 'target'),
    commandEntry('library.placePrefab', 'Place Prefab'),
    commandEntry('library.openPrefab', 'Open Prefab…', 'edit'),
    commandEntry('library.selectPrefabInstances', 'Select Prefab Instances', 'target'),
    commandEntry('library.replaceInstances', 'Replace Instances…', 'replace-all'),
  ],
  menus: {
    'view/title': [
      entry('library.new', inTree, 'navigation@1'),
      entry('library.newFromFiles', inTree, 'navigation@2'),
      entry('library.newFromFolder', inTree, 'navigation@3'),
      entry('library.editTypes', inTree, 'navigation@4'),
      entry('library.addStarterAssets', inTree, 'more'),
      entry('library.saveThumbnails', inTree, 'more'),
    ],
    'view/item/context': [
      onItem('new', 'section', 'inline@1'),
      onItem('newFromFiles', 'section', 'inline@2'),
      onItem('open', 'definition', 'inline'),
      onItem('replaceInstances', 'missing', 'inline'),
      onItem('openPrefab', 'prefab', 'inline'),
      onItem('openPrefab', 'prefab', '1_open@1'),
      onItem('selectPrefabInstances', 'prefab', '2_level@1'),
      onItem('open', 'definition', '1_open@1'),
      onItem('openEngine', 'definition', '1_open@2'),
      onItem('selectInstances', 'definition|missing', '2_level@1'),
      onItem('replaceInstances', 'definition|missing', '2_level@2'),
      onItem('duplicate', 'definition', '3_folder@1'),
      onItem('rename', 'definition', '3_folder@2'),
      onItem('delete', 'definition', '3_folder@3'),
      onItem('saveThumbnails', 'definition', '4_thumbnail'),
    ],
    'explorer/context': [
      entry('library.newFromFolder', 'explorerResourceIsFolder', 'hillfort'),
      entry(
        'library.newFromFiles',
        `resourceExtname =~ /^\\.(${[...MODEL_EXTENSIONS, 'fbx', ...IMAGE_EXTENSIONS].join('|')})$/i`,
        'hillfort',
      ),
    ],
  },
};
