import { MAX_EDITOR_BYTES, megabytes } from '../base/limits';
import type { TextEdit } from '../base/text';
import { canApply, diffDocs, type Change, type Doc } from './change';
import { History, sameOutcome, type Direction } from './history';
import type { Plan } from './planEdits';
import type { RecordText } from './recordText';

/** A text edit that has been applied, with the Change that it means. */
export interface Landed {
  /** It has no edits if only the layout, or text that is broken, changed. */
  readonly change: Change;
  /** The number of the step in the history, if the Change is one of ours or undoes one. */
  readonly step?: number;
  readonly direction?: Direction;
  /** Whatever was passed to `submit`, if this is that Change. */
  readonly sender?: unknown;
}

/** A Change that was not made. Its message says why, for the user. */
export class Refusal extends Error {}

const ATTEMPTS = 3;

/**
 * Turns Changes into edits of a text that somebody else owns, and edits of that text into Changes.
 * VS Code drops an edit that overlaps another in time, so they are made strictly one by one.
 */
export class EditQueue<D extends Doc> {
  private readonly history = new History();
  private tail: Promise<unknown> = Promise.resolve();
  private inFlight?: { change: Change; sender: unknown };
  /** The batches so far of an edit that may go on: the document before them, and what they amount to. */
  private held?: { readonly before: D; readonly landed: Landed };

  constructor(
    readonly records: RecordText<D>,
    /** Asks the owner to edit the text. It must report that through `textChanged` before it resolves. */
    private readonly editText: (
      edits: readonly TextEdit[],
      sender: unknown,
    ) => PromiseLike<boolean>,
  ) {}

  /** Runs a job after all that were queued before it. */
  enqueue<T>(job: () => T | PromiseLike<T>): Promise<T> {
    const result = this.tail.then(job);
    this.tail = result.catch(() => undefined);
    return result;
  }

  /** Rejects with a `Refusal` if the Change cannot be made. */
  submit(change: Change, sender?: unknown): Promise<Plan> {
    return this.enqueue(async () => {
      for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        const plan = this.plan(change);
        this.inFlight = { change, sender };
        try {
          if (plan.edits.length === 0 || (await this.editText(plan.edits, sender))) return plan;
        } finally {
          this.inFlight = undefined;
        }
      }
      throw new Refusal('the file cannot be edited just now. It may be read-only.');
    });
  }

  /** Takes the edits that were made to the text, or all of the new text. */
  textChanged(update: readonly TextEdit[] | string, direction?: Direction): Landed {
    const before = this.records.doc;
    if (typeof update === 'string') this.records.setText(update);
    else this.records.edit(update);
    return this.landedSince(before, direction);
  }

  /**
   * Takes an edit that may be one batch of several. Once the batches amount to a known Change, it
   * gives that. Until then they are held, and `releaseBatches` must be called if no more come.
   */
  batchChanged(edits: readonly TextEdit[], direction?: Direction): Landed | undefined {
    const before = this.held?.before ?? this.records.doc;
    this.records.edit(edits);
    const landed = this.landedSince(before, direction);
    this.held = landed.step === undefined ? { before, landed } : undefined;
    return this.held ? undefined : landed;
  }

  /** The batches that are held, as one Change. */
  releaseBatches(): Landed | undefined {
    const { held } = this;
    this.held = undefined;
    return held?.landed;
  }

  private landedSince(before: D, direction?: Direction): Landed {
    const change = diffDocs('Text edit', before, this.records.doc);
    const own = this.inFlight;
    if (own && !direction && sameOutcome(own.change, change)) {
      this.inFlight = undefined;
      return {
        change: own.change,
        step: this.history.record(own.change).number,
        sender: own.sender,
      };
    }
    const step = direction && this.history.recognise(change, direction);
    return {
      change: { ...change, label: step?.change.label ?? change.label },
      step: step?.number,
      direction,
    };
  }

  private plan(change: Change): Plan {
    const { records } = this;
    if (records.problems.length > 0)
      throw new Refusal('the text has an error that must be fixed first.');
    if (!canApply(records.doc, change))
      throw new Refusal('the same thing was changed elsewhere meanwhile.');
    const plan = records.plan(change);
    const growth = plan.edits.reduce((sum, { text, length }) => sum + text.length - length, 0);
    if (growth > 0 && records.length + growth > MAX_EDITOR_BYTES) {
      throw new Refusal(
        `the file would grow to ${megabytes(records.length + growth)}, and VS Code can edit ${megabytes(MAX_EDITOR_BYTES)} at most.`,
      );
    }
    return plan;
  }
}
