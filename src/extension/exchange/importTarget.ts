import * as vscode from 'vscode';
import { findFiles, stemOf } from '../../core/base';
import type { Project } from '../../core/io/project';
import type { Level } from '../../core/model/level';
import type { RecordSession } from '../editors/recordSession';
import type { Services } from '../services';

/** The path of one of the project's levels, or '' for a new one. */
export async function askTarget(
  project: Project,
  question: vscode.QuickPickOptions,
): Promise<string | undefined> {
  const levels = await findFiles(project.files, '', '.level.json');
  if (levels.length === 0) return '';
  const choices = [
    { label: '$(new-file) A new level…', path: '' },
    ...levels.map((path) => ({ label: stemOf(path), description: path, path })),
  ];
  return (await vscode.window.showQuickPick(choices, question))?.path;
}

export async function sessionOf(
  { editors }: Services,
  path: string,
): Promise<RecordSession<Level>> {
  const { document } = await editors.open('level', vscode.Uri.file(path), { preview: false });
  return editors.sessionOf(document) as RecordSession<Level>;
}
