import { computed, signal } from '@preact/signals';
import { describeChanges, describeConflicts, type Decision } from '../../src/core/review/diff';
import { count, InputError } from '../../src/core/base';
import {
  conflictsOf,
  keepingComments,
  renamesChosen,
  resolveConflicts,
  type Choice,
  type FileKind,
} from '../../src/core/review/merge';
import { diffDocs, type Doc } from '../../src/core/records';
import { host } from '../shell/host';
import { isDrawerOpen, openDrawer, setOpen } from '../shell/layout';
import { log } from '../shell/log';
import { catalog } from '../shell/view';
import { mergeSides, UNNAMED_SIDES } from './sides';
import type { Highlight, Stage } from './stage';

export const CONFLICTS = 'Conflicts';

/** The merge conflicts of a view's document, and the choosing between their sides. */
export class Conflicts<D extends Doc> {
  readonly decisions = computed(() => describeConflicts(this.kind, this.stage.store.doc.value));
  /** From the first conflict until the merge is finished, so that the list can say what comes next. */
  readonly isMerging = signal(false);
  /** When one is resolved, the next takes its place. */
  readonly chosenIndex = computed(() =>
    Math.min(this.place.value, this.decisions.value.length - 1),
  );
  /** Both sides of the chosen conflict, while the list is in sight. */
  readonly highlight = computed((): Highlight<D> | undefined => {
    const decision = this.decisions.value[this.chosenIndex.value];
    if (!decision || !isDrawerOpen(this.stage.layout, CONFLICTS)) return undefined;
    const [before, after] = [this.outcome([decision], 'theirs'), this.outcome([decision], 'ours')];
    if (before instanceof InputError || after instanceof InputError) return undefined;
    const comparison = { ...this.kind, before, after };
    const entries = describeChanges(comparison).filter(({ table }) => table !== 'conflicts');
    return { comparison, entries, shown: 'after', isConflict: true };
  });
  private readonly place = signal(0);

  constructor(private readonly stage: Stage<D>) {
    host.handle({
      showConflicts: () => this.show(),
      sidesNamed: (sides = UNNAMED_SIDES) => void (mergeSides.value = sides),
      mergeEnded: () => {
        mergeSides.value = UNNAMED_SIDES;
        this.end();
      },
    });
    // The editor is not whole until all its features have been made.
    computed(() => conflictsOf(stage.store.doc.value).size > 0).subscribe((any) => {
      if (any) queueMicrotask(() => this.show());
    });
  }

  choose(index: number): void {
    this.place.value = Math.max(0, index);
    if (this.highlight.value) this.stage.flyTo(this.highlight.value);
  }

  /** Shows what a choice would give, or with none goes back to the document. */
  preview(decision: Decision, choice?: Choice): void {
    const outcome = choice && this.outcome([decision], choice);
    this.stage.store.draft.value = outcome instanceof InputError ? undefined : outcome;
  }

  resolve(decisions: readonly Decision[], choice: Choice): void {
    const outcome = this.outcome(decisions, choice);
    if (outcome instanceof InputError) return log('error', outcome.message);
    const subject =
      decisions.length === 1 ? decisions[0].title : count(decisions.length, 'conflict');
    const taken = choice === 'both' ? choice : mergeSides.value[choice].name;
    const index = this.decisions.value.indexOf(decisions[0]);
    const doc = this.stage.store.doc.value;
    const change = diffDocs(`Take ${taken}: ${subject}`, doc, outcome);
    const ids = decisions.flatMap((decision) => decision.ids);
    if (this.stage.commit(keepingComments(change, renamesChosen(doc, ids, choice))))
      this.choose(index);
  }

  async finish(): Promise<void> {
    await host.call('finishMerge');
    this.end();
  }

  private get kind(): FileKind {
    return { format: this.stage.format, catalog: catalog.value };
  }

  private end(): void {
    const { layout } = this.stage;
    if (isDrawerOpen(layout, CONFLICTS)) setOpen(layout.bottom, false);
    this.isMerging.value = false;
  }

  private show(): void {
    this.isMerging.value = true;
    openDrawer(this.stage.layout, CONFLICTS);
    this.choose(0);
  }

  /** The error is for a conflict whose text has been damaged. */
  private outcome(decisions: readonly Decision[], choice: Choice): D | InputError {
    try {
      return resolveConflicts(
        this.kind,
        this.stage.store.doc.value,
        decisions.flatMap(({ ids }) => ids),
        choice,
      );
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  }
}
