import type { ProblemList, ScenePlace } from '../language/requests';
import type { Thing } from '../level/things';

export interface LanguageHostMethods {
  /** The host answers with `problemsListed`, now and whenever they change. */
  listProblems(): void;
  /** Applies the quick fix with this label, of the problem with this key. */
  applyFix(key: string, label: string): void;
  showThingInText(thing: Thing): void;
}

export interface LanguageViewMethods {
  /** Without a list, the level is not being checked. */
  problemsListed(list?: ProblemList): void;
  revealPlace(place: ScenePlace): void;
}
