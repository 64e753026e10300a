import { minimalEdit, readText, withLineEnd, type TextEdit } from '../../core/base';
import { decodeChange, describeStep, type Direction } from '../../core/records';
import { disk } from '../../node/disk';
import type { RecordSession } from '../editors/recordSession';
import { editDocument } from '../editors/textEdits';

interface Step extends Record<Direction, TextEdit> {
  readonly label: string;
}

/** The reverts made in a review. VS Code's undo does not reach a custom editor inside a diff. */
export class ReviewEdits {
  private readonly steps: Record<Direction, Step[]> = { undo: [], redo: [] };
  /** The document's version after the last step. An edit from elsewhere makes the steps useless. */
  private version = 0;
  private queue = Promise.resolve();

  constructor(private readonly session: RecordSession) {}

  revert(encoded: string): Promise<void> {
    const { session, steps } = this;
    return this.inTurn(async () => {
      const change = decodeChange(session.records.format, encoded);
      const before = session.records.text;
      if (!(await session.apply(change))) return;
      const after = session.records.text;
      steps.redo = [];
      steps.undo.push({
        label: change.label,
        undo: minimalEdit(after, before),
        redo: minimalEdit(before, after),
      });
    });
  }

  step(direction: Direction): Promise<void> {
    const { session, steps } = this;
    const { document } = session;
    return this.inTurn(async () => {
      const step = steps[direction].at(-1);
      if (!step || !(await editDocument(document, [step[direction]]))) return;
      steps[direction === 'undo' ? 'redo' : 'undo'].push(steps[direction].pop()!);
      session.announce('plain', describeStep(step.label, direction));
      // Back at the saved text, the file should not look edited, and only saving tells VS Code that.
      const saved = await readText(disk, document.uri.fsPath).catch(() => '');
      if (withLineEnd(saved, '\n') === withLineEnd(document.getText(), '\n')) await document.save();
    });
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const { session, steps } = this;
    const done = this.queue.then(async () => {
      await session.settled();
      if (session.document.version !== this.version) [steps.undo, steps.redo] = [[], []];
      await work();
      this.version = session.document.version;
    });
    this.queue = done.catch(() => undefined);
    return done;
  }
}
