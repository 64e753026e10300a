import * as vscode from 'vscode';
import { findFiles, InputError, joinPath } from '../../core/base';
import type { Project } from '../../core/io/project';

/** The project's only level, or the one that the user picks. */
export async function askLevel(
  project: Project,
  placeHolder: string,
): Promise<vscode.Uri | undefined> {
  const files = await findFiles(project.files, '', '.level.json');
  if (files.length === 0)
    throw new InputError('This project has no level. Make one with "Hillfort: New Level".');
  const file =
    files.length === 1 ? files[0] : await vscode.window.showQuickPick(files, { placeHolder });
  return file === undefined ? undefined : vscode.Uri.file(joinPath(project.root, file));
}
