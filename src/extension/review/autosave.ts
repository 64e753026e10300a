import * as vscode from 'vscode';
import { messageOf } from '../../core/base';
import type { Feature, Services } from '../services';
import { announce, isRecordFile } from './documents';
import { snapshotsOf } from './oldVersions';

const setting = (name: 'keep' | 'interval', uri: vscode.Uri): number =>
  Number(vscode.workspace.getConfiguration('hillfort.autosave', uri).get(name));

/** One at a time, since each tidies up after the others. */
let queue = Promise.resolve();

/** Snapshots a document's unsaved text. It never rejects: a failure is logged, and the next may work. */
export function takeSnapshot(services: Services, document: vscode.TextDocument): Promise<void> {
  const keep = setting('keep', document.uri);
  if (!document.isDirty || !(keep >= 1)) return queue;
  const text = document.getText();
  queue = queue
    .then(() => snapshotsOf(services, document.uri).add(text, keep))
    .then(
      () => announce(services, document, 'plain', 'Autosaved a snapshot.'),
      (error) => announce(services, document, 'error', `Autosave failed: ${messageOf(error)}`),
    );
  return queue;
}

export const autosave: Feature = (services) => {
  const timers = new Map<vscode.TextDocument, NodeJS.Timeout>();

  // Later edits do not put it off, so steady work is snapshot too.
  function schedule(document: vscode.TextDocument): void {
    if (!isRecordFile(document.uri) || timers.has(document)) return;
    const take = (): void => {
      timers.delete(document);
      if (!document.isClosed) void takeSnapshot(services, document);
    };
    timers.set(document, setTimeout(take, 1000 * Math.max(1, setting('interval', document.uri))));
  }

  return [
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.length > 0) schedule(document);
    }),
    new vscode.Disposable(() => timers.forEach(clearTimeout)),
  ];
};
