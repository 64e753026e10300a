import * as fs from 'node:fs/promises';
import * as vscode from 'vscode';
import { count, derivedId, InputError } from '../../core/base';
import type { Placeable } from '../../core/edit/prefabs';
import { findDefinition, partsOf, sourcesOf } from '../../core/model/catalog';
import type { Project } from '../../core/io/project';
import { archetypeOf, type Look } from '../../core/scene/entities';
import { contentsOf } from '../../core/scene/prefabs';
import { disk, exists, writeAtomically } from '../../node/disk';
import type { View } from '../editors/view';
import { pathOf } from '../projects';
import { command, type Feature, type Services } from '../services';
import { projectOfItem, uriIn, writeFolder, type LibraryItem } from './folders';

/** Only a 3D view can draw. One in sight is not slowed down by the browser. */
export const rendererFor = ({ editors }: Services, { root }: Project): View | undefined =>
  [...editors.views]
    .filter(({ editor, project }) => ['level', 'doodad'].includes(editor) && project.root === root)
    .sort((a, b) => Number(b.panel.visible) - Number(a.panel.visible))[0];

async function render(view: View, { kind, name }: Placeable): Promise<Uint8Array> {
  await view.opened;
  return view.endpoint.call('renderThumbnail', { kind, name });
}

/** A look's parts, and when each of their files was last written. */
async function recipeOf(project: Project, { source, name }: Look): Promise<unknown> {
  const isDefined = source === 'doodad' || source === 'object';
  const definition = isDefined ? findDefinition(project.catalog, source, name) : undefined;
  const paths = definition ? sourcesOf(definition) : source === 'file' ? [name] : [];
  const times = paths.map((path) =>
    fs.stat(uriIn(project, path).fsPath).then(
      ({ mtimeMs }) => mtimeMs,
      () => 0,
    ),
  );
  return [source, name, definition && partsOf(definition), await Promise.all(times)];
}

/** All that decides how an asset looks. */
async function appearanceOf(project: Project, { kind, name }: Placeable): Promise<unknown> {
  if (kind !== 'prefab') return recipeOf(project, { source: kind, name });
  const { catalog } = project;
  const { entities, frames } = contentsOf(catalog, '', { prefab: name });
  const archetypes = [...entities.values()].map((entity) => archetypeOf(catalog, entity));
  const looks: Look[] = [
    ...archetypes.flatMap((archetype) => archetype.visuals('editor')),
    ...frames.flatMap(({ doodads }) =>
      doodads.map(({ kind }): Look => ({ source: 'doodad', name: kind })),
    ),
  ];
  const distinct = new Map(looks.map((look) => [`${look.source}/${look.name}`, look]));
  const recipes = await Promise.all([...distinct.values()].map((look) => recipeOf(project, look)));
  return [[...entities], archetypes.map(({ merged }) => merged), frames, recipes];
}

/**
 * Rendered thumbnails are kept in VS Code's storage, so that nothing is written to the project unasked,
 * under a name that changes with what they show. Without a `renderer`, it gives only one that is there.
 */
async function renderedThumbnail(
  { context }: Services,
  project: Project,
  ref: Placeable,
  renderer: View | undefined,
): Promise<vscode.Uri | undefined> {
  const name = derivedId(project.root, JSON.stringify(await appearanceOf(project, ref)));
  const { fsPath } = vscode.Uri.joinPath(context.globalStorageUri, 'thumbnails', `${name}.png`);
  if (!(await exists(fsPath))) {
    if (!renderer) return undefined;
    await writeAtomically(fsPath, await render(renderer, ref));
  }
  return vscode.Uri.file(fsPath);
}

/** A definition's own thumbnail, or else a rendered one. */
export async function thumbnailOf(
  services: Services,
  project: Project,
  { kind, name }: Placeable,
  renderer: View | undefined,
): Promise<vscode.Uri | undefined> {
  const saved = kind !== 'prefab' && findDefinition(project.catalog, kind, name)?.thumbnail;
  return saved
    ? uriIn(project, saved)
    : renderedThumbnail(services, project, { kind, name }, renderer);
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
  { project }: View,
  ref: Placeable,
  only?: 'rendered',
): Promise<Uint8Array | undefined> {
  const find = only ? renderedThumbnail : thumbnailOf;
  const uri = await find(services, project, ref, rendererFor(services, project));
  return uri && disk.read(pathOf(uri));
}

export const thumbnailCommands: Feature = (services) => [
  services.editors.onDidCreateView((view) =>
    view.endpoint.handle({ thumbnail: (ref, only) => thumbnailBytes(services, view, ref, only) }),
  ),
  command('library.saveThumbnails', (item?: LibraryItem) => saveThumbnails(services, item)),
];
