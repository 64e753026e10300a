import type { Piece } from './pieces';

/**
 * The pieces of a file, in order. Those before the latest edit know their distance from the start
 * and the rest their distance from the end, so an edit does not have to renumber the file.
 */
export class PieceList {
  private items: Piece[] = [];
  private gap = 0;
  /** In characters. */
  length = 0;

  get all(): readonly Piece[] {
    return this.items;
  }

  offsetOf({ anchor }: Piece): number {
    return anchor < 0 ? this.length + anchor : anchor;
  }

  endOf(piece: Piece): number {
    return this.offsetOf(piece) + piece.text.length;
  }

  /** The index of the piece that holds this offset. */
  indexAt(offset: number): number {
    let low = 0;
    let high = this.items.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.offsetOf(this.items[middle]) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  indexOf(piece: Piece): number {
    return this.indexAt(this.offsetOf(piece));
  }

  /** The text of the pieces from index `from` up to, but not including, `to`. */
  join(from = 0, to = this.items.length): string {
    return this.items
      .slice(from, to)
      .map(({ text }) => text)
      .join('');
  }

  slice(start: number, end: number): string {
    const first = this.indexAt(start);
    const origin = this.offsetOf(this.items[first]);
    return this.join(first, this.indexAt(end) + 1).slice(start - origin, end - origin);
  }

  replace(from: number, to: number, pieces: readonly Piece[]): void {
    for (; this.gap < to; this.gap++) this.items[this.gap].anchor += this.length;
    while (this.gap > to) this.items[--this.gap].anchor -= this.length;
    const oldEnd = to > 0 ? this.endOf(this.items[to - 1]) : 0;
    let end = from > 0 ? this.endOf(this.items[from - 1]) : 0;
    for (const piece of pieces) {
      piece.anchor = end;
      end += piece.text.length;
    }
    this.length += end - oldEnd;
    this.gap = from + pieces.length;
    if (pieces.length === to - from) pieces.forEach((piece, i) => (this.items[from + i] = piece));
    else this.items = this.items.slice(0, from).concat(pieces, this.items.slice(to));
  }
}
