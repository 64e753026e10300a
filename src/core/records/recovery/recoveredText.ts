import type { Doc } from '../change';
import type { RecordFormat } from '../format';
import { valueAt, withValueAt, type Json } from '../json';
import { ParsedText } from '../parsedText';
import type { Piece, Reading, Run } from '../pieces';
import { JsonSyntaxError } from '../scanner';
import { validatorFor } from '../validate';
import { cutWithRecovery } from './recover';

/** Each removal may uncover a required key that is now missing, and so on up the record. */
const SALVAGE_ROUNDS = 4;

/**
 * Any text at all, cut into pieces, with a document of all that is sound in it. Where it is
 * malformed, an edit is judged by the pieces around it alone; `setText` gives the last word.
 */
export class RecoveredText<D extends Doc> extends ParsedText<D> {
  /** The pieces with syntax errors. */
  readonly unparsed = new Set<Piece>();
  /** The pieces whose key another has already. */
  duplicates = new Set<Piece>();

  constructor(format: RecordFormat<D>, text: string) {
    super(format, validatorFor(format));
    this.setText(text);
  }

  get isCutShort(): boolean {
    return this.pieces.all.at(-1)!.kind !== 'end';
  }

  get isWellFormed(): boolean {
    return this.unparsed.size + this.duplicates.size === 0 && !this.isCutShort;
  }

  protected override cut(text: string, run?: Run): Piece[] {
    try {
      return super.cut(text, run);
    } catch (error) {
      if (!(error instanceof JsonSyntaxError)) throw error;
      const { format, readRecord } = this;
      const pieces = cutWithRecovery(
        { format, readRecord, decode: this.decode.bind(this) },
        text,
        run,
      );
      // The mistake reaches beyond the run, as a comment or conflict does, so all must be read.
      const spreads =
        pieces.every(({ syntaxProblems }) => !syntaxProblems) || pieces.at(-1)!.kind === 'end';
      if (run && spreads) throw error;
      return pieces;
    }
  }

  /** Keeps what is sound in a record, so that one wrong value does not hide its other problems. */
  protected override decode(table: string, id: string, json: Json): Reading {
    const reading = super.decode(table, id, json);
    if (this.format.sections.get(table)?.packing) return reading;
    let [rest, { problems }] = [json as Json | undefined, reading];
    for (let round = 0; problems && round < SALVAGE_ROUNDS; round++) {
      for (const { path } of problems) {
        const member = path.slice(0, path.findLastIndex((step) => typeof step === 'string') + 1);
        if (valueAt(rest, member) !== undefined) rest = withValueAt(rest, member, undefined);
      }
      if (rest === undefined) break;
      ({ problems } = super.decode(table, id, rest));
      if (!problems) return { ...reading, value: rest };
    }
    return reading;
  }

  protected override admit(removed: ReadonlySet<Piece>, added: readonly Piece[]): readonly Piece[] {
    for (const piece of this.unparsed) if (removed.has(piece)) this.unparsed.delete(piece);
    for (const piece of added) if (piece.syntaxProblems) this.unparsed.add(piece);
    // A duplicate takes over when the piece that had its key is gone.
    const waiting = [...this.duplicates].filter((piece) => !removed.has(piece));
    const candidates = added.concat(waiting);
    this.duplicates = new Set(this.findDuplicates(removed, candidates));
    if (this.duplicates.size === 0) return candidates;
    return candidates.filter((piece) => !this.duplicates.has(piece));
  }
}
