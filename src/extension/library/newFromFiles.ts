import * as vscode from 'vscode';
import {
  baseName,
  confinedTo,
  count,
  extensionOf,
  folderOf,
  InputError,
  joinPath,
  messageOf,
  pathWithin,
  stemOf,
  type Files,
} from '../../core/base';
import { KIND_NAMES, sourcesOf, type DefinitionKind } from '../../core/model/catalog';
import { contentWith } from '../../core/io/library';
import {
  gatherModel,
  IMAGE_EXTENSIONS,
  isFbx,
  isImage,
  kitFiles,
  MODEL_EXTENSIONS,
  partForFile,
  pieceName,
  type CutOut,
} from '../../core/io/models';
import type { Project } from '../../core/io/project';
import { disk } from '../../node/disk';
import { pathOf } from '../projects';
import { asPlainMessage, command, type Feature, type Services } from '../services';
import {
  askKind,
  folderFor,
  freeName,
  projectOfItem,
  writeContent,
  writeFolder,
  type LibraryItem,
} from './folders';

/** A model and what it needs, by path, with the model first. */
interface Gathered {
  readonly found: Map<string, Uint8Array>;
  readonly problems: string[];
}

async function gather(files: Files, file: string): Promise<Gathered> {
  const { found, missing } = await gatherModel(files, file);
  if (missing.length > 0)
    return {
      found,
      problems: [`${baseName(file)} needs "${missing[0]}", which is not beside it.`],
    };
  const { modelProblems } = await import('../../core/io/models/readModel');
  return { found, problems: await modelProblems(files, file) };
}

async function convert(files: Files, file: string): Promise<Gathered> {
  const { convertFbx } = await import('../../core/io/fbx/convertFbx');
  const problems: string[] = [];
  const glb = await convertFbx(files, file, (text) => problems.push(`${baseName(file)}: ${text}`));
  return { found: new Map([[`${stemOf(file)}.glb`, glb]]), problems };
}

async function askCutOutMode(title: string): Promise<CutOut['mode'] | undefined> {
  const choices = [
    { value: 'upright', label: 'Upright', detail: 'It stands, as a sign does.' },
    {
      value: 'crossed',
      label: 'Crossed',
      detail: 'Two stand crosswise, as for grass and flowers.',
    },
    { value: 'flat', label: 'Flat', detail: 'It lies on the ground, as leaves and puddles do.' },
  ] as const;
  return (
    await vscode.window.showQuickPick(choices, { title, placeHolder: 'What an image becomes' })
  )?.value;
}

/**
 * A file of the project is used where it is, any other is copied in, and an FBX is converted.
 * Returns what is wrong with the result.
 */
async function createFromFile(
  services: Services,
  project: Project,
  path: string,
  { kind, mode }: { kind: DefinitionKind; mode: CutOut['mode'] },
): Promise<string[]> {
  const parent = await folderFor(project, kind);
  const folder = joinPath(parent, await freeName(project, parent, pieceName(path)));
  const inside = pathWithin(project.root, path);
  const [files, file] =
    inside === undefined
      ? [confinedTo(folderOf(path), disk), baseName(path)]
      : [project.files, inside];
  const { found, problems } = await (isFbx(file) ? convert : gather)(files, file);
  const [[model, bytes]] = found;
  const isInPlace = model === inside;
  if (!isInPlace) await writeFolder(services, project, folder, found);
  const part = partForFile(isInPlace ? model : joinPath(folder, model), bytes, mode);
  await writeContent(services, project, folder, contentWith(kind, part));
  return problems;
}

/** The files of a kit, less those that the library already has. */
async function piecesIn({ root, catalog }: Project, folder: string): Promise<string[]> {
  const found = await kitFiles(disk, folder);
  if (found.length === 0)
    throw new InputError(`There is no model or image in "${baseName(folder)}".`);
  const used = new Set(catalog.definitions.flatMap(sourcesOf));
  const fresh = found.filter((path) => !used.has(pathWithin(root, path) ?? ''));
  if (fresh.length === 0)
    throw new InputError(`The library already has everything in "${baseName(folder)}".`);
  return fresh;
}

async function createFromFiles(
  services: Services,
  asksFor: 'files' | 'folder',
  from?: LibraryItem | vscode.Uri,
  selected?: unknown,
): Promise<void> {
  const title = 'New from Files';
  const item = from instanceof vscode.Uri ? undefined : from;
  const project = await projectOfItem(services, item);
  if (!project) return;
  const filters = { 'Models and images': [...MODEL_EXTENSIONS, 'fbx', ...IMAGE_EXTENSIONS] };
  const uris =
    from instanceof vscode.Uri
      ? Array.isArray(selected) && selected.length > 0
        ? (selected as vscode.Uri[])
        : [from]
      : await vscode.window.showOpenDialog({
          title,
          ...(asksFor === 'files'
            ? { filters, canSelectMany: true }
            : { canSelectFiles: false, canSelectFolders: true }),
          defaultUri: vscode.Uri.file(project.root),
        });
  const paths: string[] = [];
  for (const uri of uris ?? []) {
    const [path, { type }] = [pathOf(uri), await vscode.workspace.fs.stat(uri)];
    if (type & vscode.FileType.Directory) paths.push(...(await piecesIn(project, path)));
    // A selection in the Explorer may well hold a model's .bin or .mtl too.
    else if (filters['Models and images'].includes(extensionOf(path).slice(1))) paths.push(path);
  }
  const kind = paths.length > 0 && (item?.kind ?? (await askKind(title)));
  const mode = kind && (paths.some(isImage) ? await askCutOutMode(title) : 'upright');
  if (!kind || !mode) return;

  const problems: string[] = [];
  let made = 0;
  await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title },
    async (progress) => {
      for (const path of paths) {
        progress.report({ message: asPlainMessage(baseName(path)), increment: 100 / paths.length });
        try {
          problems.push(...(await createFromFile(services, project, path, { kind, mode })));
          made++;
        } catch (error) {
          problems.push(
            `${baseName(path)}: ${error instanceof InputError ? error.reason : messageOf(error)}`,
          );
        }
      }
    },
  );
  const show =
    problems.length > 0 ? vscode.window.showWarningMessage : vscode.window.showInformationMessage;
  void show(
    asPlainMessage([`Made ${count(made, KIND_NAMES[kind])}.`, ...new Set(problems)].join(' ')),
  );
}

export const newFromFiles: Feature = (services) => [
  command('library.newFromFiles', (from?: LibraryItem | vscode.Uri, selected?: unknown) =>
    createFromFiles(services, 'files', from, selected),
  ),
  // On Windows and Linux, one dialog cannot offer both files and folders.
  command('library.newFromFolder', (from?: LibraryItem | vscode.Uri, selected?: unknown) =>
    createFromFiles(services, 'folder', from, selected),
  ),
];
