import {
  batch,
  computed,
  effect,
  signal,
  untracked,
  type ReadonlySignal,
  type Signal,
} from '@preact/signals';
import { MAX_EDITOR_BYTES, messageOf } from '../../../../src/core/base';
import {
  describeOversize,
  filterObstacle,
  type Filter,
  type FilterParams,
  type Oversize,
} from '../../../../src/core/edit/filters';
import type { Level } from '../../../../src/core/model/level';
import type { Catalog } from '../../../../src/core/model/catalog';
import type { Constraint } from '../../../../src/core/model/terrain';
import type { FilterJob } from './messages';

export interface FilterRunner {
  /** `bytes` is about the size of the result's text. */
  run(
    level: Level,
    job: FilterJob,
    progress: (share: number) => void,
    signal: AbortSignal,
  ): Promise<{ level: Level; bytes: number }>;
  dispose(): void;
}

export interface FilterEnvironment {
  readonly level: ReadonlySignal<Level>;
  readonly constraint: ReadonlySignal<Constraint>;
  readonly catalog: ReadonlySignal<Catalog>;
  readonly runner: FilterRunner;
  commit(result: Level): void;
  warn(message: string): void;
}

export type FilterStatus =
  | { readonly phase: 'running'; readonly share?: number }
  | { readonly phase: 'ready'; readonly unchanged: boolean }
  | { readonly phase: 'blocked'; readonly message: string; readonly smaller?: Oversize }
  | { readonly phase: 'failed'; readonly message: string };

/** Long enough that a drag of a slider does not start a run for each step. */
const SETTLE_MS = 120;

/**
 * A filter whose form is open. It runs again whenever its parameters or the level change, so the
 * result that is applied always stems from the level that it is applied to.
 */
export class FilterSession {
  readonly params: Signal<FilterParams>;
  readonly status = signal<FilterStatus>({ phase: 'running' });
  /** Apply was pressed, and waits for the run to end. */
  readonly applying = signal(false);
  /** The latest result for the present level. It stays while the next one is computed. */
  readonly preview: ReadonlySignal<Level | undefined>;
  private readonly result = signal<{ from: Level; to: Level } | undefined>(undefined);
  private readonly attempts = signal(0);
  private readonly stop: () => void;

  constructor(
    readonly filter: Filter,
    params: FilterParams,
    private readonly around: FilterEnvironment,
  ) {
    this.params = signal(params);
    this.preview = computed(() => {
      const result = this.result.value;
      return result?.from === around.level.value ? result.to : undefined;
    });
    this.stop = effect(() => {
      void this.attempts.value;
      const level = around.level.value;
      const constraint = filter.unconstrained ? {} : around.constraint.value;
      const job = {
        id: filter.id,
        params: this.params.value,
        constraint,
        catalog: around.catalog.value,
      };
      return untracked(() => this.schedule(level, job));
    });
  }

  apply(): void {
    const { phase } = this.status.value;
    if (phase === 'ready') this.around.commit(this.preview.value!);
    else this.applying.value = phase === 'running';
  }

  runAgain(): void {
    this.attempts.value++;
  }

  dispose(): void {
    this.stop();
    this.around.runner.dispose();
  }

  private schedule(level: Level, job: FilterJob): () => void {
    if (this.applying.value)
      this.around.warn(
        `${this.filter.title} was not applied, because something changed while it ran.`,
      );
    this.applying.value = false;
    this.status.value = { phase: 'running' };
    const running = new AbortController();
    const timer = setTimeout(() => void this.run(level, job, running.signal), SETTLE_MS);
    return () => {
      clearTimeout(timer);
      running.abort();
    };
  }

  private async run(from: Level, job: FilterJob, signal: AbortSignal): Promise<void> {
    const { filter, around } = this;
    try {
      const obstacle = filterObstacle(filter, from, job.params);
      if (obstacle) return this.giveUp({ phase: 'blocked', message: obstacle });
      const smaller = filter.oversize?.(from, job.params, MAX_EDITOR_BYTES);
      if (smaller) return this.refuseSize(smaller.bytes, smaller);

      const progress = (share: number): void => {
        if (!signal.aborted) this.status.value = { phase: 'running', share };
      };
      const { level: to, bytes } = await around.runner.run(from, job, progress, signal);
      if (signal.aborted) return;
      if (bytes > MAX_EDITOR_BYTES) return this.refuseSize(bytes);
      if (this.applying.value) {
        this.applying.value = false;
        return around.commit(to);
      }
      batch(() => {
        this.result.value = { from, to };
        this.status.value = { phase: 'ready', unchanged: to === from };
      });
    } catch (error) {
      if (!signal.aborted) this.giveUp({ phase: 'failed', message: messageOf(error) });
    }
  }

  private refuseSize(bytes: number, smaller?: Oversize): void {
    this.giveUp({
      phase: 'blocked',
      message: describeOversize({ bytes }, MAX_EDITOR_BYTES),
      smaller,
    });
  }

  private giveUp(status: FilterStatus): void {
    batch(() => {
      this.result.value = undefined;
      this.applying.value = false;
      this.status.value = status;
    });
  }
}
