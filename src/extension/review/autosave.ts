import * as vscode from 'vscode';
import { findFiles, messageOf } from '../../core/base';
import { disk } from '../../node/disk';
import { pathOf } from '../projects';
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

/** Snapshots are kept by path, so they move with a file, or with the folder that it is in. */
async function followRename(services: Services, from: vscode.Uri, to: vscode.Uri): Promise<void> {
  const inside = await findFiles(disk, pathOf(to), '.json');
  for (const rest of ['', ...inside.map((path) => path.slice(pathOf(to).length))]) {
    const [before, after] = [from, to].map((uri) => uri.with({ path: uri.path + rest }));
    if (isRecordFile(after))
      await snapshotsOf(services, before).moveTo(snapshotsOf(services, after));
  }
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
    vscode.workspace.onDidRenameFiles(({ files }) => {
      for (const { oldUri, newUri } of files)
        queue = queue
          .then(() => followRename(services, oldUri, newUri))
          .catch((error) => services.output.error(`Autosaves were not moved: ${messageOf(error)}`));
    }),
    new vscode.Disposable(() => timers.forEach(clearTimeout)),
  ];
};
