import type { KindName } from '../context/fileKinds';
import type { Level } from '../../model/level/level';
import type { Vec3 } from '../../base/math/transform';
import type { Doc, RecordRef } from '../../records/change';
import type { Json } from '../../records/json';
import type { Problem } from '../../records/problem';
import type { Survey } from './survey';

/** It either replaces the token that the problem is on, or changes the document. */
export type Fix =
  | { readonly label: string; readonly token: Json }
  | { readonly label: string; apply(doc: Doc): Doc };

export interface Finding extends Pick<Problem, 'message' | 'at'> {
  /** Where it is not the rule's own. */
  readonly severity?: Problem['severity'];
  /** A plug-in's rule has failed. That is an error with the code `plugin`, which nothing silences. */
  readonly isFailure?: boolean;
  readonly fixes?: readonly Fix[];
  /** Where it is in the scene, if not where its record stands. */
  readonly point?: Vec3;
  /** The record whose absence is the problem. If that is only unreadable, nothing more is said. */
  readonly absent?: RecordRef;
  /** A name that may be mistyped. The nearest of `among` is suggested, and offered as a fix. */
  readonly typo?: {
    readonly word: string;
    readonly among: readonly string[];
    /** Where replacing the token is not enough. */
    fix?(guess: string): Fix;
  };
}

export interface Rule<D extends Doc = Level> {
  /** The problem's code, and its key under `rules` in hillfort.json. */
  readonly id: string;
  readonly description: string;
  readonly severity: Problem['severity'];
  /** The kinds of file that it checks, if not levels alone. */
  readonly files?: readonly KindName[];
  /** If it depends only on the catalog and these tables, it is run again only when they change. */
  readonly reads?: readonly string[];
  check(doc: D, survey: Survey): readonly Finding[];
  /**
   * For work on a level that is too slow for a keystroke. It runs in `hillfort check`, and in an editor
   * once the edits have stopped. Await `pause` often: it lets other work in, and ends a stale run.
   */
  checkAtRest?(doc: D, survey: Survey, pause: () => Promise<void>): Promise<readonly Finding[]>;
}

/** A warning that is only ever looked for at rest. */
export const slowRule = (
  rule: Required<Pick<Rule, 'id' | 'description' | 'checkAtRest'>>,
): Rule => ({
  ...rule,
  severity: 'warning',
  check: () => [],
});

export const RECORD_FILES: readonly KindName[] = ['level', 'script', 'generator'];
export const ALL_FILES: readonly KindName[] = [...RECORD_FILES, 'playtest', 'project'];
/** The tables that decide where the ground and the water are. */
export const LANDSCAPE = ['root', 'heights', 'water', 'graphNodes'];
