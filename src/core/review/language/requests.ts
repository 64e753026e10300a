// What the extension and the language server say to each other, beyond the standard protocol.
import type { Thing } from '../../edit/things/things';
import type { Vec3 } from '../../base/math/transform';
import type { Problem } from '../../records/problem';
import type { TextPosition } from './lineIndex';

/** What a stretch of a level's text stands for in the scene, if anything. */
export interface ScenePlace {
  readonly thing?: Thing;
  readonly point?: Vec3;
}

export interface ListedProblem extends Pick<Problem, 'severity' | 'code' | 'message'>, ScenePlace {
  /** The same for as long as the problem lasts. */
  readonly key: string;
  readonly position: TextPosition;
  /** The labels of its quick fixes. */
  readonly fixes: readonly string[];
  /** The label of the one that silences it. */
  readonly ignore?: string;
}

export interface ProblemList {
  readonly problems: readonly ListedProblem[];
  /** These count those beyond the cap as well. */
  readonly errors: number;
  readonly warnings: number;
}

/** A notification with a `uri` and a `ProblemList`, sent if the client's `initializationOptions` has `levelViews`. */
export const PROBLEMS_LISTED = 'hillfort/problems';

export interface Requests {
  /** Nothing, if the problem is gone. */
  'hillfort/fix'(params: { uri: string; key: string; label: string }): {
    version: number;
    edits: readonly { offset: number; length: number; text: string }[];
  } | null;
  'hillfort/placeInScene'(params: { uri: string; position: TextPosition }): ScenePlace | null;
  'hillfort/placeInText'(params: { uri: string; thing: Thing }): TextPosition | null;
}
