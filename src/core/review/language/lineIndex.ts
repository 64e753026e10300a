import type { TextEdit } from '../../base/text';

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

  edit({ offset, length, text }: TextEdit): void {
    const [from, to] = [offset, offset + length].map((at) => this.positionAt(at).line + 1);
    const added = lineStartsIn(text, offset);
    const growth = text.length - length;
    // Most edits add and remove no line, and a drag of many things makes hundreds of them.
    if (added.length !== to - from) {
      const resized = new Int32Array(this.starts.length - (to - from) + added.length);
      resized.set(this.starts.subarray(0, from));
      resized.set(this.starts.subarray(to), from + added.length);
      this.starts = resized;
    }
    const { starts } = this;
    starts.set(added, from);
    for (let line = from + added.length; line < starts.length; line++) starts[line] += growth;
    this.length += growth;
  }
}
