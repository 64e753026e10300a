import * as vscode from 'vscode';
import {
  baseName,
  count,
  encodeText,
  MAX_EDITOR_BYTES,
  megabytes,
  messageOf,
  WARN_EDITOR_BYTES,
} from '../../core/base';
import type { Lock, LogLevel, OtherFileEdit } from '../../core/protocol';
import {
  decodeChange,
  describeStep,
  EditQueue,
  encodeChange,
  readRecordText,
  withoutBefore,
  type Change,
  type Doc,
  type Landed,
  type RecordFormat,
  type RecordText,
} from '../../core/records';
import { asPlainMessage } from '../services';
import { workspaceEditOf } from './fileEdits';
import type { Session } from './session';
import { addTextEdits, editDocument, editsOf, lengthOf } from './textEdits';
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
  readonly records: RecordText<D>;
  private readonly queue: EditQueue<D>;
  private readonly changes = new vscode.EventEmitter<Landed>();
  readonly onDidChange = this.changes.event;
  private warnedOfSize = false;

  constructor(
    format: RecordFormat<D>,
    readonly document: vscode.TextDocument,
    private readonly views: () => readonly View[],
    private readonly log: Log,
  ) {
    this.records = readRecordText(format, document.getText());
    this.queue = new EditQueue(this.records, async (edits, sender) => {
      const { view, alongside } = (sender ?? {}) as Partial<Proposal>;
      if (!view || !alongside) return editDocument(document, edits);
      const edit = await workspaceEditOf(format, view.project.root, alongside);
      return vscode.workspace.applyEdit(addTextEdits(edit, document, edits));
    });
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
    view.endpoint.handle({
      ready: () => {
        view.open({ text: encodeText(this.records.soundText), lock: this.lock });
        this.warnOfSize();
      },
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
    const wasBroken = this.records.problems.length > 0;
    const landed = this.queue.textChanged(
      complete ? edits : this.document.getText(),
      event.reason && DIRECTIONS[event.reason],
    );
    this.broadcast(landed);
    if (wasBroken || this.records.problems.length > 0) {
      for (const view of this.views()) view.endpoint.tell('locked', this.lock);
    }
    this.warnOfSize();
    this.changes.fire(landed);
  }

  /** Writes a line to every view's console and to the output channel. */
  announce(level: LogLevel, message: string): void {
    this.log(level, message);
    for (const view of this.views()) view.endpoint.tell('logged', level, message);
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
