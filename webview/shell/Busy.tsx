import { signal, type ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { Link, Spinner } from '../controls/Button';

interface Job {
  readonly title: string;
  /** How far it has come, such as "3 of 12". */
  readonly progress?: ReadonlySignal<string>;
  cancel?(): void;
}

/** What is mostly over at once says nothing for this long. */
const QUIET_MS = 700;

const jobs = signal<readonly Job[]>([]);
const show = (job: Job): void => void (jobs.value = [...jobs.peek(), job]);

function hide(job: Job): void {
  if (jobs.peek().includes(job)) jobs.value = jobs.peek().filter((other) => other !== job);
}

/** Lets the page be painted, and a click on Cancel be heard. Throws if it was clicked. */
export async function pause(cancelled: AbortSignal): Promise<void> {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  cancelled.throwIfAborted();
}

/** Says that something is under way. Cancelled, it gives nothing, and `work` must change nothing. */
export async function whileBusy<T>(
  title: string,
  work: (cancelled: AbortSignal) => Promise<T>,
): Promise<T | undefined> {
  const controller = new AbortController();
  const job: Job = { title, cancel: () => (controller.abort(), hide(job)) };
  show(job);
  try {
    await pause(controller.signal);
    return await work(controller.signal);
  } catch (error) {
    if (!controller.signal.aborted) throw error;
    return undefined;
  } finally {
    hide(job);
  }
}

/** Shows a job only if it turns out to be slow. Returns the way to say that it is over. */
export function showIfSlow(job: Job): () => void {
  const timer = setTimeout(show, QUIET_MS, job);
  return () => (clearTimeout(timer), hide(job));
}

export function Busy(): VNode | null {
  const job = jobs.value.at(-1);
  if (!job) return null;
  return (
    <div class="toast busy" role="status">
      <Spinner />
      <span>
        {job.title}… {job.progress}
      </span>
      {job.cancel && <Link onClick={job.cancel}>Cancel</Link>}
    </div>
  );
}
