import * as vscode from 'vscode';
import { messageOf } from '../../core/base';
import { stagedConflicts } from '../../node/review/stagedConflicts';
import { asPlainMessage, type Feature } from '../services';
import { isRecordFile, nameOf, resolverOf } from './documents';
import { forEachRepository, gitIn } from './repositories';

async function warn(uri: vscode.Uri): Promise<void> {
  const { title, command } = resolverOf(uri);
  const message = `${nameOf(uri)} is staged with unresolved conflicts. Committed like this, it cannot be baked or loaded.`;
  if (await vscode.window.showWarningMessage(asPlainMessage(message), title))
    await vscode.commands.executeCommand(command, uri);
}

/** VS Code warns when conflict markers are staged, but a file that the driver merged has none. */
export const stagedWarnings: Feature = ({ context, output }) => [
  forEachRepository(({ rootUri, state }) => {
    let warned: readonly string[] = [];
    let [queue, isWaiting] = [Promise.resolve(), false];
    async function check(): Promise<void> {
      isWaiting = false;
      const anyStaged = state.indexChanges.some(({ uri }) => isRecordFile(uri));
      const files = anyStaged ? await stagedConflicts(await gitIn(rootUri.fsPath)) : [];
      for (const file of files)
        if (!warned.includes(file)) void warn(vscode.Uri.joinPath(rootUri, file));
      warned = files;
    }
    function checkSoon(): void {
      if (!isWaiting) queue = queue.then(check).catch((error) => output.warn(messageOf(error)));
      isWaiting = true;
    }
    context.subscriptions.push(state.onDidChange(checkSoon));
    checkSoon();
  }),
];
