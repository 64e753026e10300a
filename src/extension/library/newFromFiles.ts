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
} from '../../core/base';
import { KIND_NAMES, type DefinitionKind } from '../../core/model/catalog';
import { contentWith, gatherModel, partForFile, type CutOut } from '../../core/io/library';
import { IMAGE_EXTENSIONS, isImage, MODEL_EXTENSIONS } from '../../core/io/models';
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

/** A file of the project is used where it is, and any other is copied in. Returns what is missing. */
async function createFromFile(
  services: Services,
  project: Project,
  path: string,
  { kind, mode }: { kind: DefinitionKind; mode: CutOut['mode'] },
): Promise<string[]> {
  const parent = await folderFor(project, kind);
  const folder = joinPath(parent, await freeName(project, parent, stemOf(path)));
  const inside = pathWithin(project.root, path);
  const isOurs = inside !== undefined;
  const [files, file] = isOurs
    ? [project.files, inside]
    : [confinedTo(folderOf(path), disk), baseName(path)];
  const { found, missing } = await gatherModel(files, file);
  if (!isOurs) await writeFolder(services, project, folder, found);
  const part = partForFile(isOurs ? file : joinPath(folder, file), found.get(file)!, mode);
  await writeContent(services, project, folder, contentWith(kind, part));
  return missing;
}

async function createFromFiles(
  services: Services,
  from?: LibraryItem | vscode.Uri,
  selected?: unknown,
): Promise<void> {
  const title = 'New from Files';
  const item = from instanceof vscode.Uri ? undefined : from;
  const project = await projectOfItem(services, item);
  if (!project) return;
  const filters = { 'Models and images': [...MODEL_EXTENSIONS, ...IMAGE_EXTENSIONS] };
  const uris =
    from instanceof vscode.Uri
      ? Array.isArray(selected) && selected.length > 0
        ? (selected as vscode.Uri[])
        : [from]
      : await vscode.window.showOpenDialog({
          title,
          filters,
          canSelectMany: true,
          defaultUri: vscode.Uri.file(project.root),
        });
  // A selection in the Explorer may well hold a model's .bin or .mtl too.
  const paths = (uris ?? [])
    .map(pathOf)
    .filter((path) => filters['Models and images'].includes(extensionOf(path).slice(1)));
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
          const missing = await createFromFile(services, project, path, { kind, mode });
          if (missing.length > 0)
            problems.push(`${baseName(path)} needs "${missing[0]}", which is not beside it.`);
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
  void show(asPlainMessage([`Made ${count(made, KIND_NAMES[kind])}.`, ...problems].join(' ')));
}

export const newFromFiles: Feature = (services) => [
  command('library.newFromFiles', (from?: LibraryItem | vscode.Uri, selected?: unknown) =>
    createFromFiles(services, from, selected),
  ),
];
