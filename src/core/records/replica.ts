import { applyChange, canApply, type Change, type Doc } from './change';

/**
 * A view's copy of a document. Its own Changes show at once, and stay pending until the host,
 * which holds the text, has applied or dropped them.
 */
export class Replica<D extends Doc> {
  /** What the host has, with the pending Changes on top. */
  doc: D;
  private readonly pending = new Map<number, Change>();
  private serial = 0;

  constructor(private confirmed: D) {
    this.doc = confirmed;
  }

  get isSettled(): boolean {
    return this.pending.size === 0;
  }

  /** Returns the number by which the host will settle it, or `undefined` if it is out of date. */
  propose(change: Change): number | undefined {
    if (!canApply(this.doc, change)) return undefined;
    this.pending.set(++this.serial, change);
    this.doc = applyChange(this.doc, change);
    return this.serial;
  }

  settle(serial: number, applied: boolean): void {
    const change = this.pending.get(serial);
    this.pending.delete(serial);
    if (change && applied) this.confirmed = applyChange(this.confirmed, change);
    this.rebase();
  }

  /** A Change from the text or from another view. */
  receive(change: Change): void {
    this.confirmed = applyChange(this.confirmed, change);
    this.rebase();
  }

  private rebase(): void {
    let doc = this.confirmed;
    for (const change of this.pending.values())
      if (canApply(doc, change)) doc = applyChange(doc, change);
    // Keeping the object spares the view a redraw when nothing is different.
    const differs = Object.keys(doc).some((table) => doc[table].diff(this.doc[table]).length > 0);
    if (differs) this.doc = doc;
    if (this.isSettled) this.confirmed = this.doc;
  }
}
