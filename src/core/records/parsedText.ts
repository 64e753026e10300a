import { InputError } from '../base/errors';
import { applyTextEdits, inTextOrder, type TextEdit } from '../base/text';
import { applyEdits, ROOT, type Doc, type Edit } from './change';
import type { RecordFormat } from './format';
import type { Json } from './json';
import { PieceList } from './pieceList';
import {
  cutIntoPieces,
  leadToSameState,
  sourceOf,
  type RecordProblem,
  type Piece,
  type Reading,
  type RecordReader,
  type Run,
} from './pieces';
import { CUT_SHORT, duplicateKey, readValue, RECORD_DEPTH, JsonSyntaxError } from './scanner';

export type Validator = (table: string, id: string, json: Json) => readonly RecordProblem[];

/** The pieces from index `from` up to `to`, and those that take their place. */
interface Patch {
  readonly from: number;
  readonly to: number;
  readonly pieces: readonly Piece[];
}

/** A run of pieces, and the text edits that fall inside it. */
interface EditWindow {
  from: number;
  to: number;
  inside: TextEdit[];
}

const isKeyed = ({ kind }: Piece): boolean => kind === 'record' || kind === 'open';
/** `flat` is slow, and a whole file comes as one long list. */
const concatenated = (lists: readonly (readonly Piece[])[]): readonly Piece[] =>
  lists.length === 1 ? lists[0] : lists.flat();
const SELF_DELIMITED = '{["';

/** Well-formed text, cut into pieces, with the document that its sound records make up. */
export class ParsedText<D extends Doc> {
  readonly pieces = new PieceList();
  readonly invalid = new Set<Piece>();
  doc: D;
  /** How many records have been parsed, to show that cost follows the edit. */
  recordsParsed = 0;
  private readonly byKey = new Map<string, Map<string, Piece>>();
  private readonly closers = new Map<string, Piece>();

  constructor(
    readonly format: RecordFormat<D>,
    private readonly validate?: Validator,
  ) {
    this.doc = applyEdits(format.empty, [{ table: ROOT, id: 'format' }]);
    for (const table of Object.keys(format.empty)) this.byKey.set(table, new Map());
  }

  /** A record's piece or, for a table's name in `ROOT`, its opening brace. */
  find(table: string, id: string): Piece | undefined {
    return this.byKey.get(table)?.get(id);
  }

  closerOf(table: string): Piece | undefined {
    return this.closers.get(table);
  }

  get lineEnd(): string {
    const multiline = this.pieces.all.find(({ text }) => text.includes('\n'));
    return multiline?.text.includes('\r\n') ? '\r\n' : '\n';
  }

  /** Takes new text, parsing only the records that differ. On a `JsonSyntaxError`, nothing changes. */
  setText(text: string): void {
    this.install([{ from: 0, to: this.pieces.all.length, pieces: this.cut(text) }]);
  }

  /** Looks only at the pieces around the edits. Returns false, unchanged, if that is not enough. */
  tryEdits(edits: readonly TextEdit[]): boolean {
    const { all } = this.pieces;
    try {
      const patches = this.windowsAround(edits).map(({ from, to, inside }) => {
        const origin = this.pieces.offsetOf(all[from]);
        const text = applyTextEdits(this.pieces.join(from, to), inside, origin);
        return {
          from,
          to,
          pieces: this.cut(text, { preceding: all[from - 1], last: all[to - 1] }),
        };
      });
      const rejoin = ({ to, pieces }: Patch): boolean =>
        pieces.length > 0 && leadToSameState(pieces.at(-1)!, all[to - 1]);
      if (!patches.every(rejoin)) return false;
      this.install(patches);
      return true;
    } catch (error) {
      if (error instanceof JsonSyntaxError) return false;
      throw error;
    }
  }

  /** Cuts the whole file or, given its surroundings, a run of its pieces. */
  protected cut(text: string, run?: Run): Piece[] {
    const pieces = cutIntoPieces(this.format, text, this.readRecord, run?.preceding);
    if (!run && pieces.at(-1)!.kind !== 'end') throw new JsonSyntaxError(CUT_SHORT, text.length);
    return pieces;
  }

  /** One more piece is taken on each side, because a typed comma may belong to a neighbour. */
  private windowsAround(edits: readonly TextEdit[]): EditWindow[] {
    const windows: EditWindow[] = [];
    for (const edit of inTextOrder(edits)) {
      const from = Math.max(0, this.pieces.indexAt(edit.offset) - 1);
      const after = this.pieces.indexAt(edit.offset + edit.length) + 2;
      const to = Math.min(this.pieces.all.length, after);
      const last = windows.at(-1);
      if (last && from <= last.to) {
        last.to = to;
        last.inside.push(edit);
      } else {
        windows.push({ from, to, inside: [edit] });
      }
    }
    return windows;
  }

  protected readonly readRecord: RecordReader = (text, start, table, id) => {
    const known = this.find(table, id);
    if (known?.kind === 'record' && !known.syntaxProblems) {
      const source = sourceOf(known);
      const end = start + source.length;
      const delimited = SELF_DELIMITED.includes(source[0]) || /[\s,}]/.test(text.charAt(end));
      if (delimited && text.slice(start, end) === source) return { reading: known.reading, end };
    }
    this.recordsParsed++;
    const section = table === ROOT ? undefined : this.format.sections.get(table);
    const scanned = section?.ids?.pattern.test(id) && section.packing?.scan(text, start);
    if (scanned) return { reading: { value: scanned.value }, end: scanned.end };
    const { value, end } = readValue(text, start, table === ROOT ? 1 : RECORD_DEPTH);
    return { reading: this.decode(table, id, value), end };
  };

  protected decode(table: string, id: string, json: Json): Reading {
    const problems = this.validate?.(table, id, json) ?? [];
    if (problems.length > 0) return { problems };
    try {
      return { value: this.format.sections.get(table)?.packing?.decode(json) ?? json };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { problems: [{ message: error.reason, path: [], code: 'damaged-chunk' }] };
    }
  }

  private install(patches: readonly Patch[]): void {
    const removed = concatenated(patches.map(({ from, to }) => this.pieces.all.slice(from, to)));
    const added = this.admit(new Set(removed), concatenated(patches.map(({ pieces }) => pieces)));

    const edits: Edit[] = [];
    for (const piece of removed) {
      if (this.find(piece.table, piece.id) === piece) this.byKey.get(piece.table)!.delete(piece.id);
      if (piece.kind === 'close') this.closers.delete(piece.id);
      this.invalid.delete(piece);
    }
    for (const piece of added) {
      const { table, id, reading } = piece;
      if (isKeyed(piece)) this.byKey.get(table)!.set(id, piece);
      if (piece.kind === 'close') this.closers.set(id, piece);
      if (piece.kind === 'record') edits.push({ table, id, after: reading.value });
      if (reading.problems) this.invalid.add(piece);
    }
    for (const { kind, table, id } of removed) {
      if (kind === 'record' && this.find(table, id)?.kind !== 'record') edits.push({ table, id });
    }
    this.doc = applyEdits(this.doc, edits);
    for (const { from, to, pieces } of patches.toReversed()) this.pieces.replace(from, to, pieces);
  }

  /** The new pieces that count towards the document. */
  protected admit(removed: ReadonlySet<Piece>, added: readonly Piece[]): readonly Piece[] {
    const [duplicate] = this.findDuplicates(removed, added);
    if (!duplicate) return added;
    const offset = added
      .slice(0, added.indexOf(duplicate))
      .reduce((sum, { text }) => sum + text.length, 0);
    throw duplicateKey(duplicate.id, offset + duplicate.keyAt, duplicate.id.length + 2);
  }

  /** The new pieces whose key is taken. */
  protected findDuplicates(removed: ReadonlySet<Piece>, added: readonly Piece[]): Piece[] {
    const seen = new Map([...this.byKey.keys()].map((table) => [table, new Set<string>()]));
    return added.filter((piece) => {
      if (!isKeyed(piece)) return false;
      const ids = seen.get(piece.table)!;
      const other = this.find(piece.table, piece.id);
      const isRepeated = ids.size === ids.add(piece.id).size;
      return isRepeated || (other !== undefined && !removed.has(other));
    });
  }
}
