import { basename } from 'node:path';
import * as vscode from 'vscode';
import {
  count,
  extensionOf,
  InputError,
  isInside,
  isLevelPath,
  joinPath,
  pathWithin,
  stemOf,
} from '../../core/base';
import type { Preset } from '../../core/io/exporting';
import { registryOf } from '../../core/model/config';
import { activeLevel } from '../editors/levelEditor';
import { pathOf } from '../projects';
import { asPlainMessage, command, type Feature, type Services } from '../services';
import { askWeights } from '../terrain/askWeights';
import { runCli } from './runCli';

const TARGETS: (vscode.QuickPickItem & { args: string[]; choosesAxes?: boolean })[] = [
  {
    label: 'Godot',
    detail: 'A node for each doodad, with bodies, collision shapes and areas',
    args: ['--for', 'godot'],
  },
  {
    label: 'Blender',
    detail: 'An object for each doodad, with colliders as invisible meshes',
    args: ['--for', 'blender'],
  },
  {
    label: 'three.js',
    detail: 'Doodads as instances, with colliders in userData',
    args: ['--for', 'three'],
  },
  {
    label: 'Another program',
    detail: 'A node for each doodad, which every importer shows',
    args: ['--no-instancing'],
    choosesAxes: true,
  },
  {
    label: 'Another program, with instancing',
    detail: 'Smaller, but without EXT_mesh_gpu_instancing only one doodad of each kind shows',
    args: [],
    choosesAxes: true,
  },
];

const FORMATS: (vscode.QuickPickItem & {
  description: string;
  args: string[];
  askArgs?: typeof askWeights;
})[] = [
  {
    label: 'glTF scene',
    description: '.glb',
    detail:
      'Terrain, water, doodads, entities and colliders, for Godot, Blender, three.js and others',
    args: ['export'],
  },
  {
    label: 'Plain data',
    description: '.json',
    detail: 'The same as the baked file, in plain arrays',
    args: ['export'],
  },
  {
    label: 'Baked level',
    description: '.level.bin',
    detail: 'For the runtime and the C reader',
    args: ['bake'],
  },
  {
    label: 'Baked level with assets',
    description: '.level.bin',
    detail: 'With its meshes, textures, sounds and collision, so that a game needs no other file',
    args: ['bake', '--assets'],
  },
  {
    label: 'Heightmap',
    description: '.png',
    detail: 'The heights as a 16-bit grey image',
    args: ['export'],
  },
  {
    label: 'Raw heightmap',
    description: '.r16',
    detail: 'The heights as 16-bit numbers without a header',
    args: ['export'],
  },
  {
    label: 'Float heights',
    description: '.r32',
    detail: 'The heights in metres, as 32-bit floats without a header',
    args: ['export'],
  },
  {
    label: 'GeoTIFF',
    description: '.tif',
    detail: 'The heights in metres, with the distance between samples',
    args: ['export'],
  },
  {
    label: 'Texture layer, mask or splat map',
    description: '.png',
    detail: 'One as a grey image, or up to four layers as its channels',
    args: ['export'],
    askArgs: askWeights,
  },
];

const PRESETS: (vscode.QuickPickItem & { preset: Preset })[] = [
  {
    preset: 'gltf',
    label: 'glTF',
    detail: 'Right-handed, Y up, metres. Right for any glTF importer, and for Godot and three.js',
  },
  { preset: 'unreal', label: 'Unreal', detail: 'Left-handed, Z up, centimetres' },
  { preset: 'unity', label: 'Unity', detail: 'Left-handed, Y up, metres, with Z mirrored' },
  {
    preset: 'unitygltf',
    label: 'Unity with UnityGLTF',
    detail: 'Left-handed, Y up, metres, with X mirrored as it is in imported models',
  },
];

/** A file for a command that runs in `root`. The dot keeps a name from being taken for a flag. */
function argumentFor(root: string, uri: vscode.Uri): string {
  const inside = pathWithin(root, pathOf(uri));
  return inside === undefined ? uri.fsPath : `./${inside}`;
}

/** Offers to save the project's files, which the command line reads. Says whether to go on. */
export async function saveProject(root: string): Promise<boolean> {
  const unsaved = vscode.workspace.textDocuments.filter(
    ({ isDirty, uri }) => isDirty && /\.(json|xml)$/i.test(uri.path) && isInside(root, pathOf(uri)),
  );
  if (unsaved.length === 0) return true;
  const names = unsaved.map(({ fileName }) => basename(fileName)).join(', ');
  const agreed = await vscode.window.showWarningMessage(
    `Save ${names} first?`,
    { modal: true, detail: 'The saved files are used.' },
    'Save and Continue',
  );
  if (!agreed) return false;
  for (const document of unsaved) if (!(await document.save())) return false;
  return true;
}

/** The level that was clicked or is in front, once all that it may use is saved. */
async function savedLevel(
  { editors, projects }: Services,
  given?: vscode.Uri,
): Promise<{ root: string; file: string } | undefined> {
  const inText = vscode.window.activeTextEditor?.document;
  const uri =
    given ??
    (inText?.languageId === 'hillfort-level' || isLevelPath(inText?.fileName ?? '')
      ? inText
      : activeLevel(editors)?.view.document
    )?.uri;
  if (!uri) throw new InputError('Open a level first.');
  const { root } = await projects.of(uri);
  if (!(await saveProject(root))) return undefined;
  return { root, file: argumentFor(root, uri) };
}

export async function runWithProgress(
  services: Services,
  root: string,
  title: string,
  args: readonly string[],
): Promise<void> {
  const printed = await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title, cancellable: true },
    (_, token) => {
      const stop = new AbortController();
      token.onCancellationRequested(() => stop.abort());
      return runCli(services, root, args, stop.signal);
    },
  );
  if (!printed) return;
  const { message, warnings } = printed;
  services.output.info(message);
  for (const warning of warnings) services.output.warn(warning);
  if (warnings.length === 0)
    return void vscode.window.showInformationMessage(asPlainMessage(message));
  void vscode.window
    .showWarningMessage(
      asPlainMessage(`${message}, with ${count(warnings.length, 'problem')}.`),
      'Show Problems',
    )
    .then((chosen) => chosen && services.output.show());
}

export async function askTarget(
  title: string,
  root: string,
  name: string,
): Promise<string | undefined> {
  const extension = extensionOf(name);
  const target = await vscode.window.showSaveDialog({
    title,
    defaultUri: vscode.Uri.joinPath(vscode.Uri.file(root), name),
    filters: { [title]: [extension.slice(1)] },
  });
  return target && argumentFor(root, target);
}

async function formatsOfPlugins({ projects }: Services, root: string): Promise<typeof FORMATS> {
  const { catalog } = await projects.at(root);
  if (!catalog.plugins) return [];
  const { exporters } = await import('../../core/registry/exporters');
  return [...exporters(registryOf(catalog.config)).values()].flatMap(({ extension, listing }) =>
    listing
      ? {
          label: listing.title,
          description: extension,
          detail: listing.description,
          args: ['export'],
        }
      : [],
  );
}

async function exportLevel(services: Services, given?: vscode.Uri): Promise<void> {
  const title = 'Export Level';
  const level = await savedLevel(services, given);
  const added = level ? await formatsOfPlugins(services, level.root) : [];
  const format =
    level &&
    (await vscode.window.showQuickPick([...FORMATS, ...added], {
      title,
      placeHolder: 'The format',
      matchOnDescription: true,
    }));
  if (!level || !format) return;
  const chosen = format.askArgs
    ? await format.askArgs(title, joinPath(level.root, level.file))
    : [];
  const purpose =
    format.description === '.glb'
      ? await vscode.window.showQuickPick(TARGETS, { title, placeHolder: 'What it is for' })
      : { args: [], choosesAxes: ['.json', '.level.bin'].includes(format.description) };
  if (!chosen || !purpose) return;
  const { preset } =
    (purpose.choosesAxes
      ? await vscode.window.showQuickPick(PRESETS, { title, placeHolder: 'The axes and unit' })
      : PRESETS[0]) ?? {};
  const target =
    preset &&
    (await askTarget(
      title,
      level.root,
      `${stemOf(level.file)}${preset === 'gltf' ? '' : `-${preset}`}${format.description}`,
    ));
  if (target)
    await runWithProgress(services, level.root, 'Exporting the level…', [
      ...format.args,
      ...chosen,
      ...purpose.args,
      level.file,
      '--preset',
      preset!,
      '-o',
      target,
    ]);
}

async function bakeLevel(
  services: Services,
  given?: vscode.Uri,
  ...flags: string[]
): Promise<void> {
  const level = await savedLevel(services, given);
  if (level)
    await runWithProgress(services, level.root, 'Baking the level…', [
      'bake',
      level.file,
      ...flags,
    ]);
}

const bakeLevelWithAssets = (services: Services, given?: vscode.Uri): Promise<void> =>
  bakeLevel(services, given, '--assets');

async function packLevel(services: Services, given?: vscode.Uri): Promise<void> {
  const level = await savedLevel(services, given);
  const target = level && (await askTarget('Pack Level', level.root, `${stemOf(level.file)}.zip`));
  if (target)
    await runWithProgress(services, level!.root, 'Packing the level…', [
      'pack',
      level!.file,
      '-o',
      target,
    ]);
}

export const levelOutputs: Feature = (services) =>
  Object.entries({ exportLevel, bakeLevel, bakeLevelWithAssets, packLevel }).map(([id, run]) =>
    command(id, (uri?: unknown) => run(services, uri instanceof vscode.Uri ? uri : undefined)),
  );
