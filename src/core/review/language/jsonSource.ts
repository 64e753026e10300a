import { diffDocs, ROOT, type Doc, type RecordRef } from '../../records/change';
import { valueAt } from '../../records/json';
import { locate } from '../../records/locate';
import { planEdits } from '../../records/planEdits';
import { RecoveredText } from '../../records/recovery/recoveredText';
import type { Level } from '../../model/level/level';
import type { RuleProblem } from '../rules/severity';
import { SlowChecker } from '../rules/slowChecker';
import { Checker } from '../rules/checker';
import { withGuess } from '../rules/fixes';
import type { Fix } from '../rules/rule';
import { applyTextEdits, type TextEdit } from '../../base/text';
import type { FileKind } from '../context/fileKinds';
import { ignoringEdit, isIgnored } from './ignoreComments';
import { LineIndex } from './lineIndex';
import {
  formatProblems,
  isGarbled,
  schemaProblems,
  syntaxProblems,
  type Pending,
} from './readingProblems';
import {
  MAX_PROBLEMS,
  reportOn,
  type PlacedProblem,
  type QuickFix,
  type Report,
  type Source,
} from './source';
import type { ProjectContext } from '../context/projectContext';

/** A JSON file of ours. An edit costs the records that it touches, whether or not the text is sound. */
export class JsonSource implements Source {
  readonly parsed: RecoveredText<Doc>;
  /** Whether its syntax errors were found near the edits alone, so that `reread` may know better. */
  isProvisional = false;
  private lineIndex?: LineIndex;
  private readonly checker: Checker;
  private readonly slowChecker: SlowChecker;

  constructor(
    readonly kind: FileKind,
    text: string,
  ) {
    this.parsed = new RecoveredText(kind.format, text);
    this.checker = new Checker(kind);
    this.slowChecker = new SlowChecker(kind);
  }

  get text(): string {
    return this.parsed.pieces.join();
  }

  /** A file without problems may never need it. */
  get lines(): LineIndex {
    return (this.lineIndex ??= new LineIndex(this.text));
  }

  edit(...edits: readonly TextEdit[]): void {
    this.slowChecker.cancel();
    const isLocal = this.parsed.tryEdits(edits);
    if (!isLocal) this.parsed.setText(applyTextEdits(this.text, edits));
    this.lineIndex?.edit(...edits);
    this.isProvisional = isLocal && !this.parsed.isWellFormed;
  }

  reread(): void {
    this.parsed.setText(this.text);
    this.isProvisional = false;
  }

  check(projectContext: ProjectContext, file: string, limit = MAX_PROBLEMS): Report {
    const { parsed, kind } = this;
    const problems = [...syntaxProblems(parsed), ...formatProblems(parsed, kind)];
    // In a file of another format, or one that could not be entered at all, nothing else is known.
    const version = parsed.doc[ROOT].get('format');
    const isForeign = !kind.plain && Number.isInteger(version) && version !== kind.format.version;
    const all =
      isForeign || parsed.pieces.all[0].kind !== 'start'
        ? problems
        : problems.concat(schemaProblems(parsed), this.ruleProblems(projectContext, file));
    return reportOn(
      all,
      limit,
      ({ roughOffset }) => roughOffset,
      (problem) => problem.place(),
    );
  }

  /** Runs the slow rules on a sound level, for `check` to report. True if that changes its report. */
  async checkAtRest(projectContext: ProjectContext, file: string): Promise<boolean> {
    const { parsed, kind } = this;
    if (kind.name !== 'level' || !parsed.isWellFormed || parsed.invalid.size > 0) return false;
    return this.slowChecker.check(parsed.doc as Level, projectContext, file);
  }

  private ruleProblems(projectContext: ProjectContext, file: string): Pending[] {
    const { parsed } = this;
    return this.checker
      .check(parsed.doc, projectContext, file)
      .concat(this.slowChecker.problemsIn(parsed.doc as Level))
      .filter((problem) => !this.isEcho(problem))
      .filter(({ code, at, isFailure }) => isFailure || !isIgnored(parsed, code, at))
      .map((problem) => {
        const piece = problem.at && parsed.find(problem.at.table, problem.at.id);
        const roughOffset = piece ? parsed.pieces.offsetOf(piece) : 0;
        return { severity: problem.severity, roughOffset, place: () => this.place(problem) };
      });
  }

  /** Whether a rule may only be seeing the gap that a syntax or schema error has left. */
  private isEcho({ at, absent }: RuleProblem): boolean {
    const { parsed } = this;
    if (parsed.isWellFormed && parsed.invalid.size === 0) return false;
    if (absent && this.mayHold(absent)) return true;
    const piece = at && parsed.find(at.table, at.id);
    if (!piece || isGarbled(piece)) return true;
    const value = valueAt(piece.reading.value, at.path ?? []);
    return (
      parsed.invalid.has(piece) && !at.onKey && (value === undefined || typeof value === 'object')
    );
  }

  /** Whether a record that the document lacks may be in the text all the same. */
  private mayHold({ table, id }: RecordRef): boolean {
    const { parsed } = this;
    if (parsed.isCutShort || parsed.find(table, id)) return true;
    return [...parsed.unparsed].some((piece) => isGarbled(piece) && piece.text.includes(`"${id}`));
  }

  private place(problem: RuleProblem): PlacedProblem {
    const { severity, code, at, point } = problem;
    const { message, fixes = [] } = withGuess(problem);
    const span = (at && locate(this.parsed, at)) ?? {
      offset: this.parsed.pieces.all[0].valueAt,
      length: 1,
    };
    // A fix rewrites whole records, which would lose whatever could not be read of them.
    const isFixable = this.parsed.isWellFormed && this.parsed.invalid.size === 0;
    return {
      severity,
      code,
      message,
      span,
      at,
      point,
      fixes: fixes.flatMap((fix) => this.quickFix(fix, span, isFixable)),
      ...(!problem.isFailure && {
        ignore: {
          label: `Ignore ${code} here`,
          edits: () => [ignoringEdit(this.parsed, code, at)],
        },
      }),
    };
  }

  private quickFix(fix: Fix, span: PlacedProblem['span'], isFixable: boolean): QuickFix | [] {
    const { label } = fix;
    if ('token' in fix)
      return { label, edits: () => [{ ...span, text: JSON.stringify(fix.token) }] };
    const { parsed } = this;
    return isFixable
      ? {
          label,
          edits: () => planEdits(parsed, diffDocs(label, parsed.doc, fix.apply(parsed.doc))).edits,
        }
      : [];
  }
}
