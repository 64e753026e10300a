import * as vscode from 'vscode';
import { InputError, messageOf } from '../../core/base';
import { formatOfFile } from '../../core/model/documents';
import { readRecordText } from '../../core/records';
import { mergeStateOf, type MergeState } from '../../node/review/mergeState';
import { isConflicted } from '../../node/review/stagedConflicts';
import type { Feature, Services } from '../services';
import { diskWatchOf } from './diskChanges';
import { isRecordFile, nameOf, recordSessionOf } from './documents';
import { rememberedSides, rememberSides } from './rememberedSides';
import { forEachRepository, gitBeside } from './repositories';

/** VS Code says that a document is dirty a moment after it says what changed. */
const SETTLE_MS = 100;

/** Follows the merge that an open file is part of: it names the sides, and notices the end. */
class MergeWatch {
  /** Absent while there is no merge. */
  private state?: MergeState;
  private hadConflicts = false;
  private wasDirty = false;
  private timer?: NodeJS.Timeout;
  private queue = Promise.resolve();

  constructor(
    private readonly services: Services,
    private readonly document: vscode.TextDocument,
  ) {}

  /** Most edits change nothing that Git need be asked about. */
  edited(): void {
    const [hasConflicts, isDirty] = [this.hasConflicts, this.document.isDirty];
    if (hasConflicts !== this.hadConflicts || isDirty !== this.wasDirty || !isDirty) this.refresh();
    [this.hadConflicts, this.wasDirty] = [hasConflicts, isDirty];
  }

  refresh(): void {
    if (!this.state && !this.hasConflicts) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.queue = this.queue
        .then(() => this.update())
        .catch((error) => this.services.output.warn(messageOf(error)));
    }, SETTLE_MS);
  }

  private get hasConflicts(): boolean {
    const session = recordSessionOf(this.services, this.document);
    return !!session && isConflicted(session.records);
  }

  private async update(): Promise<void> {
    const { services, document } = this;
    const { uri } = document;
    const before = this.state;
    this.state = await gitBeside(uri)
      .then((git) => mergeStateOf(git, nameOf(uri)))
      .catch((error: unknown) => {
        // Conflicts can be resolved where Git is missing or may not run.
        if (error instanceof InputError) return { isUnmerged: false };
        throw error;
      });
    if (before?.isUnmerged && !this.state.isUnmerged) await this.dropIfAborted();
    const views = services.editors.viewsOf(uri);
    if (this.hasConflicts || document.isDirty || this.state.isUnmerged) {
      const sides = rememberedSides(services, uri) ?? this.state.sides;
      for (const { endpoint } of views) endpoint.tell('sidesNamed', sides);
      return;
    }
    this.state = undefined;
    for (const { endpoint } of views) endpoint.tell('mergeEnded');
    await rememberSides(services, uri, undefined);
  }

  /** Saved, the choices made in a merge that Git has taken back would bring half of it in again. */
  private async dropIfAborted(): Promise<void> {
    const watch = diskWatchOf(this.document);
    await watch?.check();
    if (!watch?.isChanged || watch.base.text === undefined) return;
    if (isConflicted(readRecordText(formatOfFile(this.document.uri.path)!, watch.base.text)))
      await watch.discard('Git has left the merge, so its unsaved edits are put aside.');
  }
}

export const mergeWatches: Feature = (services) => {
  const watches = new Map<vscode.TextDocument, MergeWatch>();
  const refreshAll = (): void => watches.forEach((watch) => watch.refresh());
  return [
    services.editors.onDidCreateView(({ document, opened }) => {
      if (!isRecordFile(document.uri)) return;
      if (!watches.has(document)) watches.set(document, new MergeWatch(services, document));
      void opened.then(() => watches.get(document)?.refresh());
    }),
    vscode.workspace.onDidChangeTextDocument(({ document }) => watches.get(document)?.edited()),
    vscode.workspace.onDidCloseTextDocument((document) => watches.delete(document)),
    forEachRepository(({ state }) => {
      services.context.subscriptions.push(state.onDidChange(refreshAll));
      refreshAll();
    }),
  ];
};
