import { invertChange, type Change } from './change';
import { sameValue } from './json';

export type Direction = 'undo' | 'redo';

/** A Change that was made, with a number by which views remember what went with it. */
export interface Step {
  readonly number: number;
  readonly change: Change;
}

const MAX_STEPS = 200;

/** A line for the console, such as "Undo: Move North gate". */
export const describeStep = (label: string, direction?: Direction): string =>
  direction ? `${direction === 'undo' ? 'Undo' : 'Redo'}: ${label}` : label;

/** Whether two Changes leave the same records with the same values. */
export function sameOutcome(a: Change, b: Change): boolean {
  if (a.edits.length !== b.edits.length) return false;
  const outcomes = new Map(a.edits.map(({ table, id, after }) => [`${table}/${id}`, after]));
  return b.edits.every(({ table, id, after }) => {
    const key = `${table}/${id}`;
    return outcomes.has(key) && sameValue(outcomes.get(key), after);
  });
}

/**
 * VS Code keeps the real undo stack, and says only that some text was undone or redone.
 * This recognises which of our Changes that was, so that it can be named.
 */
export class History {
  private readonly done: Step[] = [];
  private readonly undone: Step[] = [];
  private steps = 0;

  record(change: Change): Step {
    const step = { number: ++this.steps, change };
    if (this.done.push(step) > MAX_STEPS) this.done.shift();
    this.undone.length = 0;
    return step;
  }

  /** `undefined` if what was undone or redone was typing. */
  recognise(change: Change, direction: Direction): Step | undefined {
    const [from, to] = direction === 'undo' ? [this.done, this.undone] : [this.undone, this.done];
    const step = from.at(-1);
    if (
      !step ||
      !sameOutcome(direction === 'undo' ? invertChange(step.change) : step.change, change)
    )
      return undefined;
    to.push(from.pop()!);
    return step;
  }
}
