import { inTextOrder, type TextEdit } from '../../base/text';

/** Both counted from 0, as the language server protocol has them. */
export interface TextPosition {
  readonly line: number;
  readonly character: number;
}

function lineStartsIn(text: string, origin: number): number[] {
  const starts = [];
  if (/\r(?!\n)/.test(text)) {
    for (const { 0: end, index } of text.matchAll(/\r\n?|\n/g))
      starts.push(origin + index + end.length);
  } else {
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
      starts.push(origin + at + 1);
  }
  return starts;
}

/** Turns offsets into lines and back, and follows edits without needing the text. */
export class LineIndex {
  private starts: Int32Array;
  private length: number;

  constructor(text: string) {
    this.starts = new Int32Array([0].concat(lineStartsIn(text, 0)));
    this.length = text.length;
  }

  positionAt(offset: number): TextPosition {
    let [line, last] = [0, this.starts.length - 1];
    while (line < last) {
      const middle = (line + last + 1) >> 1;
      if (this.starts[middle] <= offset) line = middle;
      else last = middle - 1;
    }
    return { line, character: offset - this.starts[line] };
  }

  offsetAt({ line, character }: TextPosition): number {
    if (line >= this.starts.length) return this.length;
    return Math.min(this.starts[line] + character, (this.starts[line + 1] ?? this.length + 1) - 1);
  }

  /** Every offset refers to the text before any of the edits. They cost one pass over the lines. */
  edit(...edits: readonly TextEdit[]): void {
    const old = this.starts;
    const patches = inTextOrder(edits).map(({ offset, length, text }) => ({
      from: this.positionAt(offset).line + 1,
      to: this.positionAt(offset + length).line + 1,
      added: lineStartsIn(text, offset),
      growth: text.length - length,
    }));
    const keepsLines = patches.every(({ from, to, added }) => added.length === to - from);
    const count = patches.reduce((sum, { from, to, added }) => sum + added.length - to + from, 0);
    const starts = keepsLines ? old : new Int32Array(old.length + count);
    let [read, written, shift] = [0, 0, 0];
    for (const { from, to, added, growth } of patches) {
      written = copyShifted(old.subarray(read, from), starts, written, shift);
      written = copyShifted(Int32Array.from(added), starts, written, shift);
      [read, shift] = [to, shift + growth];
    }
    copyShifted(old.subarray(read), starts, written, shift);
    this.starts = starts;
    this.length += shift;
  }
}

/** Returns the index after the last that it wrote. */
function copyShifted(from: Int32Array, into: Int32Array, at: number, shift: number): number {
  if (shift === 0) into.set(from, at);
  else for (let index = 0; index < from.length; index++) into[at + index] = from[index] + shift;
  return at + from.length;
}
