import * as fs from 'node:fs/promises';
import * as vscode from 'vscode';
import { count, derivedId, InputError } from '../../core/base';
import type { Placeable } from '../../core/edit/prefabs';
import { findDefinition, partsOf, sourcesOf, type Definition } from '../../core/model/catalog';
import type { Project } from '../../core/io/project';
import { contentsOf } from '../../core/scene/prefabs';
import { disk, exists, writeAtomically } from '../../node/disk';
import type { View } from '../editors/view';
import { pathOf } from '../projects';
import { command, type Feature, type Services } from '../services';
import { projectOfItem, uriIn, writeFolder, type LibraryItem } from './folders';

/** Only a 3D view can draw. */
const rendererFor = ({ editors }: Services, { root }: Project): View | undefined =>
  [...editors.views].find(
    ({ editor, project }) => ['level', 'doodad'].includes(editor) && project.root === root,
  );

async function render(view: View, { kind, name }: Placeable): Promise<Uint8Array> {
  await view.opened;
  return view.endpoint.call('renderThumbnail', { kind, name });
}

/**
 * A definition's own thumbnail, or else a rendered one. Those are kept in VS Code's storage, so
 * that nothing is written to the project unasked, under a name that changes with what they show.
 */
export async function thumbnailOf(
  services: Services,
  project: Project,
  definition: Definition,
): Promise<vscode.Uri | undefined> {
  if (definition.thumbnail) return uriIn(project, definition.thumbnail);
  const times = await Promise.all(
    sourcesOf(definition).map((path) =>
      fs.stat(uriIn(project, path).fsPath).then(
        ({ mtimeMs }) => mtimeMs,
        () => 0,
      ),
    ),
  );
  const name = derivedId(
    project.root,
    definition.folder,
    JSON.stringify(partsOf(definition)),
    ...times,
  );
  return rendered(services, project, definition, name);
}

export function thumbnailOfPrefab(
  services: Services,
  project: Project,
  name: string,
): Promise<vscode.Uri | undefined> {
  const { catalog, root } = project;
  const { entities, frames } = contentsOf(catalog, '', { prefab: name });
  const looks = JSON.stringify([[...entities], frames, catalog.definitions.map(partsOf)]);
  return rendered(services, project, { kind: 'prefab', name }, derivedId(root, looks));
}

async function rendered(
  services: Services,
  project: Project,
  ref: Placeable,
  name: string,
): Promise<vscode.Uri | undefined> {
  const { fsPath } = vscode.Uri.joinPath(
    services.context.globalStorageUri,
    'thumbnails',
    `${name}.png`,
  );
  if (!(await exists(fsPath))) {
    const view = rendererFor(services, project);
    if (!view) return undefined;
    await writeAtomically(fsPath, await render(view, ref));
  }
  return vscode.Uri.file(fsPath);
}

/** For the row that it came from, or else for all that have no thumbnail. */
async function saveThumbnails(services: Services, item?: LibraryItem): Promise<void> {
  const project = await projectOfItem(services, item);
  if (!project) return;
  const wanted = project.catalog.definitions.filter(({ kind, name, thumbnail }) =>
    item?.name ? kind === item.kind && name === item.name : !thumbnail,
  );
  const view = rendererFor(services, project);
  if (!view)
    throw new InputError('Open a level, doodad or Object first: its 3D view draws the thumbnails.');
  const options = {
    location: vscode.ProgressLocation.Notification,
    title: 'Rendering thumbnails…',
  };
  await vscode.window.withProgress(options, async (progress) => {
    for (const definition of wanted) {
      await writeFolder(services, project, definition.folder, [
        ['thumbnail.png', await render(view, definition)],
      ]);
      progress.report({ increment: 100 / wanted.length });
    }
  });
  void vscode.window.showInformationMessage(
    wanted.length > 0
      ? `Saved ${count(wanted.length, 'thumbnail')}.`
      : 'Every doodad and Object has a thumbnail already.',
  );
}

async function thumbnailBytes(
  services: Services,
  project: Project,
  { kind, name }: Placeable,
): Promise<Uint8Array | undefined> {
  const definition = kind === 'prefab' ? undefined : findDefinition(project.catalog, kind, name);
  const uri = await (kind === 'prefab'
    ? thumbnailOfPrefab(services, project, name)
    : definition && thumbnailOf(services, project, definition));
  return uri && disk.read(pathOf(uri));
}

export const thumbnailCommands: Feature = (services) => [
  services.editors.onDidCreateView((view) =>
    view.endpoint.handle({ thumbnail: (ref) => thumbnailBytes(services, view.project, ref) }),
  ),
  command('library.saveThumbnails', (item?: LibraryItem) => saveThumbnails(services, item)),
];
