import { writeSync } from 'node:fs';

/** What a command is doing. */
export interface Status {
  /** The number of the job that it belongs to. */
  readonly job: number;
  readonly doing: string;
  readonly percent: number;
  /** By `Date.now`. */
  readonly started: number;
  readonly columns: number;
}

/** A job that is over sooner shows nothing. */
const QUIET_MS = 1000;
const BAR = 20;
const STDERR = 2;
const [LOCK, JOB, WIDTH] = [0, 1, 2];

/** The text for a status at some time. It never wraps, or it could not be overwritten. */
export function describeStatus({ doing, percent, started, columns }: Status, now: number): string {
  if (now - started < QUIET_MS) return '';
  const bar = '#'.repeat(Math.floor((BAR * percent) / 100)).padEnd(BAR, '-');
  const figures = ` [${bar}] ${percent}%, ${Math.floor((now - started) / 1000)} s. Ctrl+C cancels.`;
  // A character beyond ASCII may take two columns.
  const label = doing.replace(/[^ -~]/gu, '?').slice(0, Math.max(columns - 1 - figures.length, 0));
  return (label + figures).slice(0, columns - 1);
}

/** The terminal's last line, which the command's thread and the drawing one share. */
export class StatusLine {
  constructor(readonly state: Int32Array = new Int32Array(new SharedArrayBuffer(12))) {}

  /** From now on, only the status of this job is drawn. */
  switchTo(job: number): void {
    this.whileErased(() => Atomics.store(this.state, JOB, job));
  }

  draw(status: Status): void {
    this.locked(() => {
      if (status.job === this.state[JOB]) this.show(describeStatus(status, Date.now()));
    });
  }

  whileErased(print: () => void): void {
    this.locked(() => {
      this.show('');
      print();
    });
  }

  /** Without escape codes, which an old Windows console would print. */
  private show(text: string): void {
    const width = this.state[WIDTH];
    if (width > 0 || text) writeSync(STDERR, `\r${text.padEnd(width)}${text ? '' : '\r'}`);
    this.state[WIDTH] = text.length;
  }

  private locked(work: () => void): void {
    while (Atomics.exchange(this.state, LOCK, 1) === 1) Atomics.wait(this.state, LOCK, 1);
    try {
      work();
    } finally {
      Atomics.store(this.state, LOCK, 0);
      Atomics.notify(this.state, LOCK);
    }
  }
}
