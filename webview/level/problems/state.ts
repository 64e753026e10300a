import { computed, signal } from '@preact/signals';
import { Sphere, Vector3 } from 'three';
import type { ListedProblem, ProblemList, ScenePlace } from '../../../src/core/review/language';
import { thingExists } from '../../../src/core/edit/things';
import { host } from '../../shell/host';
import { remembered } from '../../shell/view';
import { frame } from '../camera';
import type { LevelEditor } from '../editor';

/** How much of the map shows around a point, in metres. */
const PROJECT_CONTEXT = 12;

/** The level's problems, as the language server last listed them. */
export class Problems {
  readonly list = signal<ProblemList | undefined>(undefined);
  /** Errors first. */
  readonly sorted = computed(() =>
    (this.list.value?.problems ?? []).toSorted(
      (a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'),
    ),
  );
  readonly total = computed(
    () => (this.list.value?.errors ?? 0) + (this.list.value?.warnings ?? 0),
  );
  /** The key of the one that was gone to last. */
  readonly current = signal<string | undefined>(undefined);
  readonly areMarked = remembered('problemMarks', true);

  constructor(readonly editor: LevelEditor) {
    host.handle({
      problemsListed: (list) => void (this.list.value = list ?? undefined),
      revealPlace: (place) => this.reveal(place),
    });
    host.tell('listProblems');
  }

  goTo(problem: ListedProblem): void {
    this.current.value = problem.key;
    this.reveal(problem);
  }

  goToNext(): void {
    const all = this.sorted.value;
    const next = all[(all.findIndex(({ key }) => key === this.current.value) + 1) % all.length];
    if (next) this.goTo(next);
  }

  private reveal({ thing, point }: ScenePlace): void {
    const { editor } = this;
    if (editor.takeover.value?.exclusive) return;
    const things = thing && thingExists(editor.level, thing) ? [thing] : [];
    if (things.length > 0) editor.select(things);
    if (point) editor.viewport.rig.frame(new Sphere(new Vector3(...point), PROJECT_CONTEXT));
    else if (things.length > 0) frame(editor, things);
  }
}

export const applyFix = ({ key }: ListedProblem, label: string): void =>
  host.tell('applyFix', key, label);

export const showProblemInText = ({ position }: ListedProblem): void =>
  host.tell('showText', position.line + 1, position.character + 1);
