import * as vscode from 'vscode';
import { InputError } from '../../core/base';
import type { Project } from '../../core/io/project';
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
