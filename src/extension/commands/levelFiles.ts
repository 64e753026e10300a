import * as fs from 'node:fs/promises';
import * as vscode from 'vscode';
import { InputError } from '../../core/errors';
import { levelFormat, withRootRecord, type Level } from '../../core/level/level';
import { MAX_EDITOR_BYTES, megabytes } from '../../core/limits';
import { foldersOf } from '../../core/project/config';
import { spelledAsOnDisk } from '../../core/project/files';
import { resolveWithin } from '../../core/project/paths';
import type { Project } from '../../core/project/project';
import { writeDocument } from '../../core/records/writeDocument';
import { disk, exists, writeAtomically } from '../../node/disk';
import { pathOf } from '../projects';
import type { Services } from '../services';
import { askFileName, type NewFile } from './askFileName';

/** The project in front, else that of a workspace folder, which the user picks if there are several. */
export async function chooseProject({ editors, projects }: Services): Promise<Project | undefined> {
  if (editors.active) return projects.at(editors.active.project.root);
  const folders = vscode.workspace.workspaceFolders ?? [];
  if (folders.length === 0)
    throw new InputError('Open a folder first. It becomes the Hillfort project.');
  const folder = folders.length === 1 ? folders[0] : await vscode.window.showWorkspaceFolderPick();
  return folder && projects.at(pathOf(folder.uri));
}

export const askLevelName = (
  project: Project,
  title: string,
  suggestion: string,
): Promise<NewFile | undefined> =>
  askFileName(project, {
    title,
    noun: 'level',
    suggestion,
    folder: foldersOf(project.catalog.config).levels,
    suffix: '.level.json',
  });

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
  { name, path }: NewFile,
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
