import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { Spinner } from '../controls/Button';

const jobs = signal<readonly { readonly title: string }[]>([]);

/** Says that something is under way. The pause lets that be painted before a long computation. */
export async function whileBusy<T>(title: string, work: () => Promise<T>): Promise<T> {
  const job = { title };
  jobs.value = [...jobs.peek(), job];
  try {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return await work();
  } finally {
    jobs.value = jobs.peek().filter((other) => other !== job);
  }
}

export function Busy(): VNode | null {
  const job = jobs.value.at(-1);
  if (!job) return null;
  return (
    <div class="toast busy" role="status">
      <Spinner />
      <span>{job.title}…</span>
    </div>
  );
}
