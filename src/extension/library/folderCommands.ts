import * as fs from 'node:fs/promises';
import * as vscode from 'vscode';
import { baseName, folderOf, InputError, joinPath } from '../../core/base';
import { KIND_NAMES, type Definition } from '../../core/model/catalog';
import type { Project } from '../../core/io/project';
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
import { describeFiles, filesUsing } from './renameOffers';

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

/** Through VS Code, so that open editors follow. The offer to update levels comes as for any rename. */
const rename: FolderCommand = async (_, project, { kind, folder }) => {
  const [parent, current] = [folderOf(folder), baseName(folder)];
  const name = await askFolderName(project, parent, {
    title: `Rename ${KIND_NAMES[kind]}`,
    value: current,
    current,
  });
  if (name === undefined || name === current) return;
  const edit = new vscode.WorkspaceEdit();
  edit.renameFile(uriIn(project, folder), uriIn(project, joinPath(parent, name)));
  if (!(await vscode.workspace.applyEdit(edit)))
    throw new InputError('The folder cannot be renamed.', { file: folder });
};

const remove: FolderCommand = async ({ projects }, project, definition) => {
  const { kind, name, folder } = definition;
  const users = await filesUsing(project, definition);
  const use =
    users.length > 0
      ? ` It is used in ${describeFiles(users)}. Its instances stay, and show a stand-in.`
      : '';
  const options = {
    modal: true,
    detail: `This deletes the folder ${folder} with all that is in it.${use}`,
  };
  if (
    !(await vscode.window.showWarningMessage(
      `Delete the ${KIND_NAMES[kind]} "${name}"?`,
      options,
      'Delete',
    ))
  )
    return;
  const edit = new vscode.WorkspaceEdit();
  edit.deleteFile(uriIn(project, folder), { recursive: true });
  if (!(await vscode.workspace.applyEdit(edit)))
    throw new InputError('The folder cannot be deleted.', { file: folder });
  projects.touch(uriIn(project, folder));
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
