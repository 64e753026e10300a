import type { Vec3 } from '../../base/math/transform';
import type { Location, Problem } from '../../records/problem';
import type { Span, TextEdit } from '../../base/text';
import type { LineIndex } from './lineIndex';
import type { ProjectContext } from '../context/projectContext';

export interface QuickFix {
  readonly label: string;
  /** Worked out on demand, and valid until the text changes. */
  edits(): readonly TextEdit[];
}

/** A problem from any of the three layers, placed on its token. */
export interface PlacedProblem extends Pick<Problem, 'severity' | 'code' | 'message'> {
  readonly span: Span;
  readonly at?: Location;
  /** Where it is in the scene, if not where its record stands. */
  readonly point?: Vec3;
  readonly fixes: readonly QuickFix[];
  /** Writes the comment that silences a rule's finding. It mends nothing, so it is not among `fixes`. */
  readonly ignore?: QuickFix;
}

export interface Report {
  /** In the order of the text. Beyond the limit, warnings are left out before errors are. */
  readonly placedProblems: readonly PlacedProblem[];
  /** These count those that were left out as well. */
  readonly errors: number;
  readonly warnings: number;
}

export const MAX_PROBLEMS = 500;

/** One of our files, kept ready to be checked as it is edited. */
export interface Source {
  readonly text: string;
  readonly lines: LineIndex;
  /** Every offset refers to the text before any of the edits. */
  edit(...edits: readonly TextEdit[]): void;
  /** `file` is relative to the project's root. Call it inside `ProjectContext.answered`. */
  check(projectContext: ProjectContext, file: string, limit?: number): Report;
}

/** Counts, caps and orders problems. Only those that are kept are given to `place`, which may be slow. */
export function reportOn<P extends Pick<Problem, 'severity'>>(
  problems: readonly P[],
  limit: number,
  roughOffset: (problem: P) => number,
  place: (problem: P) => PlacedProblem,
): Report {
  const [errors, warnings] = ['error', 'warning'].map((severity) =>
    problems
      .filter((problem) => problem.severity === severity)
      .map((problem) => ({ problem, offset: roughOffset(problem) }))
      .sort((a, b) => a.offset - b.offset),
  );
  const placedProblems = errors
    .concat(warnings)
    .slice(0, limit)
    .map(({ problem }) => place(problem));
  return {
    placedProblems: placedProblems.sort((a, b) => a.span.offset - b.span.offset),
    errors: errors.length,
    warnings: warnings.length,
  };
}

export const textFix = (label: string, edit: TextEdit): QuickFix => ({
  label,
  edits: () => [edit],
});
