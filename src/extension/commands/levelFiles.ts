import * as fs from 'node:fs/promises';
import * as vscode from 'vscode';
import { InputError } from '../../core/errors';
import { levelFormat, withRootRecord, type Level } from '../../core/level/level';
import { MAX_EDITOR_BYTES, megabytes } from '../../core/limits';
import { foldersOf } from '../../core/project/config';
import { findEntry, spelledAsOnDisk } from '../../core/project/files';
import { joinPath, resolveWithin } from '../../core/project/paths';
import type { Project } from '../../core/project/project';
import { writeDocument } from '../../core/records/writeDocument';
import { disk, exists, writeAtomically } from '../../node/disk';
import { pathOf } from '../projects';
import type { Services } from '../services';

/** The project in front, else that of a workspace folder, which the user picks if there are several. */
export async function chooseProject({ editors, projects }: Services): Promise<Project | undefined> {
  if (editors.active) return projects.at(editors.active.project.root);
  const folders = vscode.workspace.workspaceFolders ?? [];
  if (folders.length === 0)
    throw new InputError('Open a folder first. It becomes the Hillfort project.');
  const folder = folders.length === 1 ? folders[0] : await vscode.window.showWorkspaceFolderPick();
  return folder && projects.at(pathOf(folder.uri));
}

/** Why a name cannot be a file's on every system, if so. */
export function fileNameFault(name: string): string | undefined {
  if (name.trim() === '') return 'Enter a name.';
  const unsafe = /[\\/:*?"<>|\p{Cc}]|^\.|\.$|^(con|prn|aux|nul|com\d|lpt\d)$/iu.test(name.trim());
  return unsafe
    ? 'A file cannot have this name on every system. Leave out \\ / : * ? " < > | and outer dots.'
    : undefined;
}

export interface NewLevelFile {
  readonly name: string;
  readonly path: string;
}

export async function askLevelName(
  project: Project,
  title: string,
  suggestion: string,
): Promise<NewLevelFile | undefined> {
  const wanted = foldersOf(project.catalog.config).levels;
  const folder = joinPath(
    project.root,
    findEntry(await disk.list(project.root), wanted)?.name ?? wanted,
  );
  const pathFor = (name: string): string => joinPath(folder, `${name.trim()}.level.json`);
  const name = await vscode.window.showInputBox({
    title,
    prompt: 'The name of the level',
    value: suggestion,
    validateInput: async (name) =>
      fileNameFault(name) ??
      ((await exists(pathFor(name))) ? 'There is a level of this name already.' : undefined),
  });
  return name === undefined ? undefined : { name: name.trim(), path: pathFor(name) };
}

/** In a project without doodads or Objects, offers to copy in the starter set. */
export async function offerStarterAssets(
  services: Services,
  project: Project,
  title: string,
): Promise<void> {
  if (project.catalog.definitions.length > 0) return;
  const choices = [
    {
      label: '$(package) Add the starter assets',
      detail: 'Trees, rocks, buildings and more to place. They are yours to change.',
    },
    { label: '$(circle-slash) Start with an empty library' },
  ];
  const placeHolder = 'This project has nothing to place yet';
  const chosen = await vscode.window.showQuickPick(choices, { title, placeHolder });
  if (chosen === choices[0]) await addStarterAssets(services, project);
}

/** Leaves alone any file that is there already. */
export async function addStarterAssets(
  { context, projects }: Services,
  project: Project,
): Promise<void> {
  for (const [usual, wanted] of Object.entries(foldersOf(project.catalog.config))) {
    const source = context.asAbsolutePath(`dist/starter/${foldersOf({})[usual as 'levels']}`);
    const folder = resolveWithin('', wanted);
    if (folder === undefined || !(await exists(source))) continue;
    const target = await spelledAsOnDisk(disk, project.root, folder);
    await fs.cp(source, (await disk.realPath!(target)) ?? target, {
      recursive: true,
      force: false,
    });
    projects.touch(vscode.Uri.file(target));
  }
}

/** Writes a new level and opens it, unless VS Code could not edit a file of its size. */
export async function createLevelFile(
  { editors }: Services,
  { name, path }: NewLevelFile,
  level: Level,
): Promise<void> {
  const text = writeDocument(
    levelFormat,
    withRootRecord(level, 'settings', { ...(level.root.get('settings') as object), name }),
  );
  if (text.length > MAX_EDITOR_BYTES) {
    throw new InputError(
      `This level would take ${megabytes(text.length)}, and VS Code can edit ${megabytes(MAX_EDITOR_BYTES)} at most. Choose a smaller size.`,
    );
  }
  await writeAtomically(path, text);
  await editors.open('level', vscode.Uri.file(path), { preview: false });
}
