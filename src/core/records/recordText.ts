import { InputError } from '../base/errors';
import {
  applyTextEdits,
  lineAndColumn,
  minimalEdit,
  withLineEnd,
  type Span,
  type TextEdit,
} from '../base/text';
import { applyEdits, ROOT, type Change, type Doc } from './change';
import { sectionOf, type RecordFormat } from './format';
import { CONFLICT_MARKER, CONFLICT_MESSAGE } from './conflictMarkers';
import { locate } from './locate';
import { migrateText } from './migrate';
import { ParsedText, type Validator } from './parsedText';
import { planEdits, type Plan } from './planEdits';
import type { Location, Problem } from './problem';
import { JsonSyntaxError } from './scanner';
import { withoutDefaults } from './schema';
import { writeDocument } from './writeDocument';
import type { IsDeclared } from './writeRecord';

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
      if (!(error instanceof JsonSyntaxError)) throw error;
      this.malformed = text;
      this.problems = [syntaxProblem(text, error)];
    }
  }

  edit(edits: readonly TextEdit[]): void {
    if (this.isWellFormed && this.parsed.tryEdits(edits)) this.review();
    else this.setText(applyTextEdits(this.text, edits));
  }

  /** The text edits for a Change. The first one to an older file also migrates it. */
  plan(change: Change): Plan {
    this.assertSound();
    if (!this.migrated) return planEdits(this.parsed, change);
    const plan = this.migrated.plan(change);
    const text = applyTextEdits(this.migrated.text, plan.edits);
    return { ...plan, edits: [minimalEdit(this.text, text)] };
  }

  /** Makes a Change to the text, and returns the edits that did it. */
  apply(change: Change): readonly TextEdit[] {
    const { edits } = this.plan(change);
    this.edit(edits);
    return edits;
  }

  /** The text in the canonical layout, with its comments and line ends. */
  canonical(isDeclared?: IsDeclared): string {
    this.assertSound();
    const { parsed, doc } = this.migrated ?? this;
    const edits = Object.entries(doc).flatMap(([table, records]) =>
      [...records].flatMap(([id, record]) => {
        const section = sectionOf(this.format, table, id);
        return section ? { table, id, after: withoutDefaults(section.schema, record) } : [];
      }),
    );
    return withLineEnd(
      writeDocument(this.format, applyEdits(doc, edits), parsed, isDeclared),
      parsed.lineEnd,
    );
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

  locate(at: Location): Span | undefined {
    return locate(this.parsed, at);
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
    return [...parsed.invalid]
      .sort((a, b) => parsed.pieces.offsetOf(a) - parsed.pieces.offsetOf(b))
      .flatMap(({ table, id, reading }) =>
        reading.problems!.map(({ message, path, onKey }) => {
          return { severity: 'error', code: 'schema', message, at: { table, id, path, onKey } };
        }),
      );
  }
}

export function explainVersion({ name, version }: RecordFormat, found: unknown): string {
  if (found === undefined) {
    return `The "format" key is missing. A ${name} file has "format": ${version} at the top.`;
  }
  return Number.isInteger(found) && Number(found) > version
    ? `This ${name} has format ${found}, and this Hillfort reads up to ${version}. Update Hillfort to edit it.`
    : `"format" must be a whole number such as ${version}, not ${JSON.stringify(found).slice(0, 40)}.`;
}

function syntaxProblem(text: string, { message, offset, length }: JsonSyntaxError): Problem {
  const marker = CONFLICT_MARKER.exec(text);
  return {
    severity: 'error',
    code: marker ? 'conflict-markers' : 'syntax',
    message: marker ? CONFLICT_MESSAGE : message,
    span: marker ? { offset: marker.index, length: 7 } : { offset, length },
  };
}
