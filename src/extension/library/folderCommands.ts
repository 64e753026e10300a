import * as fs from 'node:fs/promises';
import * as vscode from 'vscode';
import { baseName, folderOf, joinPath } from '../../core/base';
import { KIND_NAMES, type Definition } from '../../core/model/catalog';
import type { Project } from '../../core/io/project';
import {
  assertComplete,
  describeUsers,
  planDeletion,
  planRename,
  ReferenceIndex,
  type Deletion,
} from '../../core/review/references';
import { pathOf } from '../projects';
import { chooseProject } from '../commands/chooseProject';
import { addStarterAssets } from '../commands/starterAssets';
import { command, type Feature, type Services } from '../services';
import {
  askFolderName,
  freeName,
  openXml,
  uriIn,
  withDefinition,
  type LibraryItem,
} from './folders';
import { announcedDeletions } from './fileEvents';
import { addPlan, applyRefactoring } from './planEdits';

type FolderCommand = (
  services: Services,
  project: Project,
  definition: Definition,
) => Promise<void>;

/** The copy is a sibling, so that the relative paths in it still hold. */
const duplicate: FolderCommand = async ({ projects }, project, { kind, folder }) => {
  const parent = folderOf(folder);
  const value = await freeName(project, parent, baseName(folder));
  const name = await askFolderName(project, parent, {
    title: `Duplicate ${KIND_NAMES[kind]}`,
    value,
  });
  if (name === undefined) return;
  const target = uriIn(project, joinPath(parent, name));
  await fs.cp(await fs.realpath(uriIn(project, folder).fsPath), target.fsPath, {
    recursive: true,
    force: false,
  });
  projects.touch(target);
};

/** Only the move is made here. VS Code then offers its edits, as for a rename in the Explorer. */
const rename: FolderCommand = async (_, project, { kind, name }) => {
  const fresh = await vscode.window.showInputBox({
    title: `Rename ${KIND_NAMES[kind]}`,
    prompt: 'The name of its folder. With a "/", it moves into another folder.',
    value: name,
    valueSelection: [name.length - baseName(name).length, name.length],
  });
  if (fresh === undefined) return;
  const { moves } = await planRename(
    new ReferenceIndex(project),
    { space: kind, name },
    fresh.trim(),
  );
  const edit = new vscode.WorkspaceEdit();
  for (const { from, to } of moves) edit.renameFile(uriIn(project, from), uriIn(project, to));
  await applyRefactoring(edit);
};

function describeDeletion(folder: string, { broken, rescue }: Deletion): string {
  const kept = new Set(rescue.moves.map(({ to }) => folderOf(to)));
  const names = rescue.moves.map(({ from }) => baseName(from)).join(', ');
  return [
    `This deletes the folder ${folder}.`,
    broken.length > 0 &&
      `It is used in ${describeUsers(broken)}. Its instances stay, and show a stand-in.`,
    kept.size > 0 && `What others use of it moves to ${[...kept][0]} first: ${names}.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

const remove: FolderCommand = async ({ projects }, project, { kind, name, folder }) => {
  const deletion = await planDeletion(new ReferenceIndex(project), [folder]);
  assertComplete(deletion.rescue);
  const question = `Delete the ${KIND_NAMES[kind]} "${name}"?`;
  const options = { modal: true, detail: describeDeletion(folder, deletion) };
  if (!(await vscode.window.showWarningMessage(question, options, 'Delete'))) return;
  const uri = uriIn(project, folder);
  const edit = addPlan(new vscode.WorkspaceEdit(), project, deletion.rescue);
  edit.deleteFile(uri, { recursive: true });
  announcedDeletions.add(pathOf(uri));
  await applyRefactoring(edit).finally(() => announcedDeletions.delete(pathOf(uri)));
  for (const { file } of deletion.rescue.files) await vscode.workspace.save(uriIn(project, file));
  projects.touch(uri);
};

const COMMANDS: readonly [id: string, title: string, run: FolderCommand][] = [
  [
    'open',
    'Open editor.xml',
    (services, project, { folder }) => openXml(services, project, folder, 'editor'),
  ],
  [
    'openEngine',
    'Open engine.xml',
    (services, project, { folder }) => openXml(services, project, folder, 'engine'),
  ],
  ['duplicate', 'Duplicate', duplicate],
  ['rename', 'Rename', rename],
  ['delete', 'Delete', remove],
];

export const folderCommands: Feature = (services) => [
  ...COMMANDS.map(([id, title, run]) =>
    command(`library.${id}`, (item?: LibraryItem) =>
      withDefinition(services, item, title, (project, definition) =>
        run(services, project, definition),
      ),
    ),
  ),
  command('library.addStarterAssets', async () => {
    const project = await chooseProject(services);
    if (project) await addStarterAssets(services, project);
  }),
];
