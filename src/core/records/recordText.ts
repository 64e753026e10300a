import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { InputError } from '../errors';
import {
  applyTextEdits,
  lineAndColumn,
  minimalEdit,
  withLineEnd,
  type Span,
  type TextEdit,
} from '../text';
import { applyEdits, ROOT, type Change, type Doc } from './change';
import { sectionOf, type RecordFormat } from './format';
import { migrateText } from './migrate';
import { ParsedText, type Validator } from './parsedText';
import { sourceOf } from './pieces';
import { planEdits, type Plan } from './planEdits';
import type { Location, Problem } from './problem';
import { SyntaxFault } from './scanner';
import { withoutDefaults } from './schema';
import { writeDocument } from './writeDocument';

const CONFLICT_MARKER = /^(<{7}|={7}|>{7})(?= |\r?$)/m;

/**
 * The text of a record file and the document it means, kept in step as the text is edited.
 * Without a validator, the text is trusted to be rightly typed.
 */
export class RecordText<D extends Doc = Doc> {
  /** The last state without problems or, if there never was one, the records that are sound. */
  doc: D;
  /** What keeps the text from being edited as a document. */
  problems: readonly Problem[] = [];
  readonly parsed: ParsedText<D>;
  /** The text, while it is not well-formed; `parsed` then holds the last text that was. */
  private malformed?: string;
  /** The text in the current format, while it is in an older one. */
  private migrated?: RecordText<D>;
  private wasSound = false;

  constructor(
    readonly format: RecordFormat<D>,
    text: string,
    private readonly validate?: Validator,
  ) {
    this.parsed = new ParsedText(format, validate);
    this.doc = format.empty;
    this.setText(text);
  }

  get text(): string {
    return this.malformed ?? this.parsed.pieces.join();
  }

  get length(): number {
    return this.malformed?.length ?? this.parsed.pieces.length;
  }

  get isWellFormed(): boolean {
    return this.malformed === undefined;
  }

  /** Text that parses to `doc`, whatever state the real text is in. */
  get soundText(): string {
    if (this.problems.length === 0) return (this.migrated ?? this).text;
    const current = [{ table: ROOT, id: 'format', after: this.format.version }];
    return writeDocument(this.format, applyEdits(this.doc, current));
  }

  setText(text: string): void {
    try {
      this.parsed.setText(text);
      this.malformed = undefined;
      this.review();
    } catch (error) {
      if (!(error instanceof SyntaxFault)) throw error;
      this.malformed = text;
      this.problems = [syntaxProblem(text, error)];
    }
  }

  edit(edits: readonly TextEdit[]): void {
    if (this.isWellFormed && this.parsed.tryEdits(edits)) this.review();
    else this.setText(applyTextEdits(this.text, edits));
  }

  /** The text edits for a Change. The first one to an older file also migrates it. */
  plan(change: Change, donor?: RecordText<D>): Plan {
    this.assertSound();
    if (!this.migrated) return planEdits(this.parsed, change, donor?.parsed);
    const plan = this.migrated.plan(change, donor);
    const text = applyTextEdits(this.migrated.text, plan.edits);
    return { ...plan, edits: [minimalEdit(this.text, text)] };
  }

  /** Makes a Change to the text, and returns the edits that did it. */
  apply(change: Change, donor?: RecordText<D>): readonly TextEdit[] {
    const { edits } = this.plan(change, donor);
    this.edit(edits);
    return edits;
  }

  /** The text in the canonical layout, with its comments and line ends. */
  canonical(): string {
    this.assertSound();
    const { parsed, doc } = this.migrated ?? this;
    const edits = Object.entries(doc).flatMap(([table, records]) =>
      [...records].flatMap(([id, record]) => {
        const section = sectionOf(this.format, table, id);
        return section ? { table, id, after: withoutDefaults(section.schema, record) } : [];
      }),
    );
    return withLineEnd(writeDocument(this.format, applyEdits(doc, edits), parsed), parsed.lineEnd);
  }

  /** Throws the first problem, with its line. */
  assertSound(): this {
    const [problem] = this.problems;
    if (!problem) return this;
    throw new InputError(problem.message, lineAndColumn(this.text, this.spanOf(problem).offset));
  }

  spanOf({ span, at }: Pick<Problem, 'span' | 'at'>): Span {
    return span ?? (at && this.locate(at)) ?? { offset: 0, length: 0 };
  }

  /** The token at a location or, where that is not written, the nearest key around it. */
  locate({ table, id, path = [], onKey }: Location): Span | undefined {
    const piece = this.parsed.find(table, id);
    if (!piece) return undefined;
    const start = this.parsed.pieces.offsetOf(piece);
    const tree = piece.kind === 'record' ? parseTree(sourceOf(piece)) : undefined;
    for (let depth = path.length; tree && depth >= 0; depth--) {
      const node = findNodeAtLocation(tree, path.slice(0, depth));
      if (!node) continue;
      const wantsKey = onKey || depth < path.length || node.type === 'object';
      if (depth === 0 && (wantsKey || node.children || node.length > 80)) break;
      const token = wantsKey && node.parent?.type === 'property' ? node.parent.children![0] : node;
      return { offset: start + piece.valueAt + token.offset, length: token.length };
    }
    return { offset: start + piece.keyAt, length: JSON.stringify(id).length };
  }

  private review(): void {
    const { parsed, format } = this;
    const version = parsed.doc[ROOT].get('format');
    const isOlder =
      Number.isInteger(version) && Number(version) >= 1 && Number(version) < format.version;
    this.migrated = isOlder
      ? new RecordText(
          format,
          withLineEnd(migrateText(parsed, Number(version)), parsed.lineEnd),
          this.validate,
        )
      : undefined;
    this.problems = this.migrated?.problems ?? this.findProblems(version);
    if (this.problems.length === 0 || !this.wasSound) this.doc = (this.migrated ?? parsed).doc;
    this.wasSound ||= this.problems.length === 0;
  }

  private findProblems(version: unknown): Problem[] {
    const { parsed, format } = this;
    if (version !== format.version) {
      const message = explainVersion(format, version);
      return [{ severity: 'error', code: 'format', message, at: { table: ROOT, id: 'format' } }];
    }
    return [...parsed.faulty]
      .sort((a, b) => parsed.pieces.offsetOf(a) - parsed.pieces.offsetOf(b))
      .flatMap(({ table, id, reading }) =>
        reading.faults!.map(({ message, path, onKey }) => {
          return { severity: 'error', code: 'schema', message, at: { table, id, path, onKey } };
        }),
      );
  }
}

function explainVersion({ name, version }: RecordFormat, found: unknown): string {
  if (found === undefined) {
    return `The "format" key is missing. A ${name} file has "format": ${version} at the top.`;
  }
  return Number.isInteger(found) && Number(found) > version
    ? `This ${name} has format ${found}, and this Hillfort reads up to ${version}. Update Hillfort to edit it.`
    : `"format" must be a whole number such as ${version}, not ${JSON.stringify(found).slice(0, 40)}.`;
}

function syntaxProblem(text: string, { message, offset, length }: SyntaxFault): Problem {
  const marker = CONFLICT_MARKER.exec(text);
  return {
    severity: 'error',
    code: marker ? 'conflict-markers' : 'syntax',
    message: marker ? 'The file holds Git conflict markers from an unfinished merge.' : message,
    span: marker ? { offset: marker.index, length: 7 } : { offset, length },
  };
}
