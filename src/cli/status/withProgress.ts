import { Worker } from 'node:worker_threads';
import { clamp, ignoreProgress, type OnProgress } from '../../core/base';
import { besideProgram } from '../besideProgram';
import { StatusLine, type Status } from './statusLine';

const NO_JOB = 0;
const USUAL_COLUMNS = 80;

let isShown = false;
let terminal: { readonly line: StatusLine; readonly thread: Worker } | undefined;
let jobs = 0;

/** Turns the status line on, unless some of the output goes to a file or a pipe. */
export function showProgressOnTerminal(): void {
  isShown = process.stdout.isTTY && process.stderr.isTTY;
}

function openTerminal(): NonNullable<typeof terminal> {
  const line = new StatusLine();
  const thread = new Worker(besideProgram('status.js'), { workerData: line.state });
  // A command that cannot show its progress can still do its work.
  thread.on('error', () => undefined).unref();
  for (const method of ['log', 'error'] as const) {
    const print = console[method];
    console[method] = (...parts: unknown[]) => line.whileErased(() => print(...parts));
  }
  return { line, thread };
}

/**
 * Runs a job, and after a second shows what it is doing. No signal is handled, so Ctrl+C ends the
 * process at once, however busy it is.
 */
export async function withProgress<T>(
  title: string,
  work: (progress: OnProgress) => Promise<T>,
): Promise<T> {
  if (!isShown) return work(ignoreProgress);
  const { line, thread } = (terminal ??= openTerminal());
  const columns = process.stderr.columns || USUAL_COLUMNS;
  let status: Status = { job: ++jobs, doing: title, percent: 0, started: Date.now(), columns };
  line.switchTo(status.job);
  thread.postMessage(status);
  try {
    return await work((share, doing = status.doing) => {
      const percent = Math.floor(100 * clamp(share, 0, 1));
      if (percent !== status.percent || doing !== status.doing)
        thread.postMessage((status = { ...status, percent, doing }));
    });
  } finally {
    line.switchTo(NO_JOB);
  }
}
