import * as vscode from 'vscode';
import { TRUST_VARIABLE } from '../api/plugin/loader';
import { isInside } from '../core/base';
import { corePath } from '../node/disk';

/** A window without folders counts as trusted, which says nothing about a file that is opened in it. */
export const trustedFolders = (): string[] =>
  vscode.workspace.isTrusted
    ? (vscode.workspace.workspaceFolders ?? []).map(({ uri }) => corePath(uri.fsPath))
    : [];

/** Whether the plug-ins of the project at `root` may run. */
export const isTrustedProject = (root: string): boolean =>
  trustedFolders().some((folder) => isInside(folder, root));

/** For a run of the command line on the project at `root`. It overrides what VS Code was started with. */
export const trustVariableFor = (root: string): Record<string, string> => ({
  [TRUST_VARIABLE]: isTrustedProject(root) ? '1' : '0',
});

export const onDidChangeTrust = (listener: () => void): vscode.Disposable =>
  vscode.Disposable.from(
    vscode.workspace.onDidGrantWorkspaceTrust(listener),
    vscode.workspace.onDidChangeWorkspaceFolders(listener),
  );
