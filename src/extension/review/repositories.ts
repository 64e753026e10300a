import { dirname } from 'node:path';
import * as vscode from 'vscode';
import { decodeText, InputError } from '../../core/base';
import { Git } from '../../node/review/git';
import { nameOf } from './documents';
import { gitApi, watchRepositories, type Repository } from './gitExtension';

/** Calls `listen` for each repository that VS Code has open, now or later. */
export const forEachRepository = (listen: (repository: Repository) => unknown): vscode.Disposable =>
  watchRepositories(vscode, listen);

/** A repository's configuration can name programs, so Git runs only in a trusted workspace. */
export async function gitIn(folder: string): Promise<Git> {
  if (!vscode.workspace.isTrusted)
    throw new InputError('Hillfort uses Git only in a trusted workspace.');
  return new Git(folder, (await gitApi(vscode))?.git.path);
}

export const gitBeside = (file: vscode.Uri): Promise<Git> => gitIn(dirname(file.fsPath));

/** A file's text at a revision or a stage, if it is there. */
export async function textAt(file: vscode.Uri, revision: string): Promise<string | undefined> {
  const bytes = await (await gitBeside(file)).show(revision, nameOf(file));
  return bytes && decodeText(bytes);
}

/** The commit that a branch, a tag or anything else that Git understands stands for. */
export async function commitOf(git: Git, revision: string): Promise<string | undefined> {
  const { status, stdout } = await git.attempt(
    'rev-parse',
    '--verify',
    '--end-of-options',
    `${revision}^{commit}`,
  );
  return status === 0 ? String(stdout).trim() : undefined;
}
