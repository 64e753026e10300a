import * as vscode from 'vscode';
import {
  baseName,
  count,
  encodeText,
  MAX_EDITOR_BYTES,
  megabytes,
  messageOf,
  WARN_EDITOR_BYTES,
  type TextEdit,
} from '../../core/base';
import type { Lock, LogLevel, OtherFileEdit } from '../../core/protocol';
import {
  decodeChange,
  describeStep,
  EditQueue,
  encodeChange,
  mayBeBatch,
  withoutBefore,
  type Change,
  type Direction,
  type Doc,
  type Landed,
  type RecordText,
} from '../../core/records';
import { asPlainMessage } from '../services';
import { workspaceEditOf } from './fileEdits';
import type { Session } from './session';
import { addTextEdits, editsOf, lengthOf } from './textEdits';
import type { Log, View } from './view';

interface Proposal {
  readonly view: View;
  readonly serial: number;
  readonly alongside?: readonly OtherFileEdit[];
  landed?: boolean;
}

const DIRECTIONS = {
  [vscode.TextDocumentChangeReason.Undo]: 'undo',
  [vscode.TextDocumentChangeReason.Redo]: 'redo',
} as const;

/** A level, script or generator that is open in at least one view. */
export class RecordSession<D extends Doc = Doc> implements Session {
  private readonly queue: EditQueue<D>;
  private readonly changes = new vscode.EventEmitter<Landed>();
  readonly onDidChange = this.changes.event;
  private warnedOfSize = false;
  /** Whether the views were last told that the text has an error. */
  private wasBroken: boolean;
  /** Which way the latest edit of the text went. */
  private direction?: Direction;

  constructor(
    /** What the document holds now. */
    readonly records: RecordText<D>,
    readonly document: vscode.TextDocument,
    private readonly views: () => readonly View[],
    private readonly log: Log,
  ) {
    this.wasBroken = records.problems.length > 0;
    this.queue = new EditQueue(records, (edits, sender) =>
      this.editText(edits, sender as Proposal | undefined),
    );
  }

  get lock(): Lock | undefined {
    const { document, records } = this;
    const [problem] = records.problems;
    if (problem) {
      const { line, character } = document.positionAt(records.spanOf(problem).offset);
      return { message: problem.message, line: line + 1, column: character + 1 };
    }
    const readOnly = vscode.workspace.fs.isWritableFileSystem(document.uri.scheme) === false;
    return readOnly ? { message: 'This version is read-only.' } : undefined;
  }

  attach(view: View): void {
    view.openEarly(() => ({ text: encodeText(this.records.soundText), lock: this.lock }));
    view.endpoint.handle({
      propose: async (serial, encoded, alongside) => {
        const proposal: Proposal = { view, serial, alongside };
        await this.apply(decodeChange(this.records.format, encoded), proposal);
        if (proposal.landed) return;
        view.endpoint.tell('settled', serial);
        // The view has run ahead with what the other files would have become.
        if (alongside) view.endpoint.tell('catalogChanged', view.project.catalog, []);
      },
      stepHistory: (direction) =>
        this.queue.enqueue(() => vscode.commands.executeCommand<void>(direction)),
    });
    void view.opened.then(() => this.warnOfSize());
  }

  /** Makes a Change as one undo step, or tells the user why it cannot. */
  async apply(change: Change, proposal?: Proposal): Promise<boolean> {
    try {
      const { removedComments } = await this.queue.submit(change, proposal);
      if (removedComments.length > 0) {
        this.announce(
          'warning',
          `${change.label} also removed ${count(removedComments.length, 'comment')}: ${removedComments[0]}`,
        );
      }
      return true;
    } catch (error) {
      this.announce('error', `${change.label} was not applied: ${messageOf(error)}`);
      return false;
    }
  }

  /** Waits for the edits that have been proposed so far. */
  settled(): Promise<void> {
    return this.queue.enqueue(() => undefined);
  }

  textChanged(event: vscode.TextDocumentChangeEvent): void {
    const edits = editsOf(event);
    const expected = edits.reduce(
      (sum, { text, length }) => sum + text.length - length,
      this.records.length,
    );
    // A change of line ends comes without edits.
    const complete = expected === lengthOf(this.document);
    if (complete && edits.length === 0) return;
    const direction = event.reason && DIRECTIONS[event.reason];
    const isBatch = complete && mayBeBatch(edits);
    if (!isBatch || direction !== this.direction) this.releaseBatches();
    this.direction = direction;
    const landed = isBatch
      ? this.queue.batchChanged(edits, direction)
      : this.queue.textChanged(complete ? edits : this.document.getText(), direction);
    if (landed) this.publish(landed);
    else void this.releaseAfterLastBatch();
  }

  /** Writes a line to every view's console and to the output channel. */
  announce(level: LogLevel, message: string): void {
    this.log(level, message);
    for (const view of this.views()) view.endpoint.tell('logged', level, message);
  }

  private async editText(edits: readonly TextEdit[], proposal?: Proposal): Promise<boolean> {
    const { document, records } = this;
    // VS Code would change its copy of a read-only text, which could then never be saved.
    if (this.lock) return false;
    const { version } = document;
    this.releaseBatches();
    const edit = proposal?.alongside
      ? await workspaceEditOf(records.format, proposal.view.project.root, proposal.alongside)
      : new vscode.WorkspaceEdit();
    if (document.version !== version) return false;
    const applied = await vscode.workspace.applyEdit(addTextEdits(edit, document, edits));
    this.releaseBatches();
    // A file that the user's settings make read-only gives no other sign.
    if (applied && !document.isDirty)
      this.announce('warning', 'This file is read-only in VS Code, so the edit cannot be saved.');
    return applied;
  }

  /** The window makes all the batches of a step in one go, so its answer comes after the last. */
  private async releaseAfterLastBatch(): Promise<void> {
    const { version } = this.document;
    await vscode.commands.executeCommand('noop');
    if (this.document.version === version) this.releaseBatches();
  }

  private releaseBatches(): void {
    const landed = this.queue.releaseBatches();
    if (landed) this.publish(landed);
  }

  private publish(landed: Landed): void {
    const isBroken = this.records.problems.length > 0;
    this.broadcast(landed);
    if (this.wasBroken || isBroken)
      for (const view of this.views()) view.endpoint.tell('locked', this.lock);
    this.wasBroken = isBroken;
    this.warnOfSize();
    this.changes.fire(landed);
  }

  private broadcast({ change, step, direction, sender }: Landed): void {
    if (change.edits.length === 0) return;
    const proposal = sender as Proposal | undefined;
    if (proposal) proposal.landed = true;
    let encoded: string | undefined;
    for (const view of this.views()) {
      if (view === proposal?.view) view.endpoint.tell('settled', proposal.serial, step);
      else
        view.endpoint.tell(
          'changed',
          (encoded ??= encodeChange(withoutBefore(change))),
          step,
          direction,
        );
    }
    if (step !== undefined || direction) this.log('plain', describeStep(change.label, direction));
  }

  private warnOfSize(): void {
    const { length } = this.records;
    if (length < WARN_EDITOR_BYTES || this.warnedOfSize) return;
    this.warnedOfSize = true;
    // A notification, since a view that is still loading this much would let a toast pass unseen.
    const message = `${baseName(this.document.uri.path)} has ${megabytes(length)}. Edits that take it past ${megabytes(MAX_EDITOR_BYTES)} will be refused.`;
    this.log('warning', message);
    void vscode.window.showWarningMessage(asPlainMessage(message));
  }
}
