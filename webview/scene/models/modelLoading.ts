import { signal } from '@preact/signals';
import { count, type Files } from '../../../src/core/base';
import { showIfSlow } from '../../shell/Busy';
import { projectFiles } from '../../shell/host';
import { log } from '../../shell/log';
import { changedFiles } from '../../shell/view';

const CANCELLED = 'Loading was cancelled.';
/** The others wait in the view, where they can still be cancelled. */
const READS_AT_ONCE = 16;

/** One spell of loading, from the first file that is asked for until all the models are there. */
class Spell {
  private asked = 0;
  private done = 0;
  private isCancelled = false;
  private readonly skipped: string[] = [];
  private readonly turns: (() => void)[] = [];
  private readonly progress = signal('');
  private readonly hide: () => void = showIfSlow({
    title: 'Loading models',
    progress: this.progress,
    cancel: () => {
      this.isCancelled = true;
      this.hide();
    },
  });

  async read(path: string): Promise<Uint8Array | undefined> {
    this.asked++;
    this.showProgress();
    if (this.asked - this.done > READS_AT_ONCE)
      await new Promise<void>((takeTurn) => this.turns.push(takeTurn));
    try {
      const bytes = this.isCancelled ? undefined : await projectFiles.read(path);
      if (!this.isCancelled) return bytes;
      this.skipped.push(path);
      throw new Error(CANCELLED);
    } finally {
      this.done++;
      this.showProgress();
      this.turns.shift()?.();
    }
  }

  end(): void {
    const { skipped } = this;
    this.hide();
    if (skipped.length === 0) return;
    const message = `${CANCELLED} Click here to load the other ${count(skipped.length, 'file')}.`;
    log('warning', message, () => (changedFiles.value = [...skipped]));
  }

  private showProgress(): void {
    this.progress.value = `${this.done} of ${count(this.asked, 'file')}`;
  }
}

/** The files of a view's models. Slow loading shows its progress, and cancelling it leaves stand-ins. */
export function modelFiles(untilLoaded: () => Promise<void>): Files {
  let spell: Spell | undefined;
  function begin(): Spell {
    const begun = new Spell();
    void Promise.resolve()
      .then(untilLoaded)
      .then(() => {
        spell = undefined;
        begun.end();
      });
    return begun;
  }
  return { ...projectFiles, read: (path) => (spell ??= begin()).read(path) };
}

/** One line tells of all that a cancellation left out. */
export function reportModelProblem(message: string): void {
  if (!message.includes(CANCELLED)) log('warning', message);
}
