import * as vscode from 'vscode';
import { InputError } from '../../core/base';
import type { Project } from '../../core/io/project';
import { foldersOf } from '../../core/model/config';
import { askFileName } from '../commands/askFileName';
import { openPrefabAlone } from '../editors/editInPlace';
import { command, type Feature, type Services } from '../services';
import { projectOfItem } from './folders';
import { levelIn, reveal } from './instanceCommands';

/** A prefab's row in the side bar, which its commands are given. */
interface PrefabItem {
  readonly root?: string;
  readonly name?: string;
}

/** Runs a command on the row that it came from or, from the palette, on what the user picks. */
const onPrefab =
  (services: Services, title: string, run: (project: Project, name: string) => unknown) =>
  async ({ root, name }: PrefabItem = {}): Promise<void> => {
    const project = await projectOfItem(services, { root });
    if (!project) return;
    const names = project.catalog.prefabs.map((prefab) => prefab.name);
    if (name === undefined && names.length === 0)
      throw new InputError(
        'The project has no prefab yet. Select some things and run Make Prefab.',
      );
    const chosen = name ?? (await vscode.window.showQuickPick(names, { title }));
    if (chosen !== undefined) await run(project, chosen);
  };

const CHOICES = [
  {
    value: 'prefab',
    label: 'Make Prefab',
    detail: 'Each entity keeps its own behaviour, script values and references.',
  },
  {
    value: 'object',
    label: 'Save as Object',
    detail: 'It all becomes one entity, which moves and is destroyed as a whole.',
  },
] as const;

export const prefabCommands: Feature = (services) => [
  command(
    'library.openPrefab',
    onPrefab(services, 'Open Prefab', (project, name) => openPrefabAlone(services, project, name)),
  ),
  command(
    'library.placePrefab',
    onPrefab(services, 'Place Prefab', async (project, name) => {
      const level = levelIn(services, project.root);
      if (level) (await reveal(level)).tell('armDefinition', { kind: 'prefab', name });
      else await openPrefabAlone(services, project, name);
    }),
  ),
  command(
    'library.selectPrefabInstances',
    onPrefab(services, 'Select Instances', async ({ root }, name) => {
      const level = levelIn(services, root);
      if (!level) throw new InputError('Open a level first.');
      (await reveal(level)).tell('selectInstances', { kind: 'prefab', name });
    }),
  ),
  services.editors.onDidCreateView((view) =>
    view.endpoint.handle({
      async askPrefabName(suggestion) {
        const folder = foldersOf(view.project.catalog.config).prefabs;
        const question = { title: 'Make Prefab', noun: 'prefab', suggestion, folder };
        return (await askFileName(view.project, { ...question, suffix: '.level.json' }))?.name;
      },
      async choosePrefabOrObject() {
        const title = 'The selection has behaviour of its own';
        return (await vscode.window.showQuickPick(CHOICES, { title }))?.value;
      },
    }),
  ),
];
