import type * as vscode from 'vscode';

/** The part of the built-in Git extension's API that is used here. */
export interface GitApi {
  readonly git: { readonly path: string };
  readonly repositories: readonly Repository[];
  readonly onDidOpenRepository: vscode.Event<Repository>;
}

export interface Repository {
  readonly rootUri: vscode.Uri;
  readonly state: {
    readonly mergeChanges: readonly { readonly uri: vscode.Uri }[];
    readonly indexChanges: readonly { readonly uri: vscode.Uri }[];
    readonly onDidChange: vscode.Event<void>;
  };
}

interface GitExtension {
  readonly enabled: boolean;
  readonly onDidChangeEnablement: vscode.Event<boolean>;
  getAPI(version: 1): GitApi;
}

/** What is needed of VS Code, so that a test can stand in for it. */
type Host = Pick<typeof vscode, 'extensions' | 'workspace'>;

/** Absent in Restricted Mode, and where it is turned off. */
const gitExtension = async ({ extensions }: Host): Promise<GitExtension | undefined> =>
  extensions.getExtension<GitExtension>('vscode.git')?.activate();

/** Absent where Git is not installed, is turned off, or may not run. */
export async function gitApi(host: Host): Promise<GitApi | undefined> {
  const extension = await gitExtension(host);
  return extension?.enabled ? extension.getAPI(1) : undefined;
}

/** Calls `listen` for each repository, also where Git starts later, as it does once trust is granted. */
export function watchRepositories(
  host: Host,
  listen: (repository: Repository) => unknown,
): { dispose(): void } {
  let [isListening, isFound] = [true, false];
  const listeners = [
    host.extensions.onDidChange(connect),
    host.workspace.onDidGrantWorkspaceTrust(connect),
  ];

  async function connect(): Promise<void> {
    const extension = await gitExtension(host);
    if (!extension || !isListening) return;
    if (!isFound) listeners.push(extension.onDidChangeEnablement(connect));
    isFound = true;
    if (!extension.enabled) return;
    isListening = false;
    const api = extension.getAPI(1);
    api.repositories.forEach(listen);
    listeners.push(api.onDidOpenRepository(listen));
  }

  void connect();
  return {
    dispose() {
      isListening = false;
      for (const listener of listeners) listener.dispose();
    },
  };
}
