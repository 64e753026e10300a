import { InputError, messageOf, type Place } from '../../core/base';
import type { PluginModule } from '../../core/model/catalog';
import type { Task } from '../../runtime/plugins/guard';

/** What the compiled code calls `Watchdog.tick`. */
export const TICK = '$hillfortTick';
/** What stack traces call the script. */
export const SCRIPT_NAME = 'hillfort-plugins';

const STACK_LINE = new RegExp(`${SCRIPT_NAME}:(\\d+)`, 'g');
/** Reading the clock costs more than most turns of a loop. */
const TICKS_PER_LOOK = 32;
/** How long overdue code is watched, to tell the loop that never ends from those that it runs. */
const WATCH_MS = 30;
/** For code that a timer or a promise runs, while no task is waited for. */
const STRAY_SECONDS = 1;

/** An endless loop that fills a list would crash the language server before its time is up. */
const MAX_HEAP_GROWTH = 500e6;
const WEIGH_EVERY_MS = 20;

/** What only Node can do. */
export interface Supervisor {
  /** Ends `work` from outside after a time, and then calls `onTimeout`. A regular expression never ticks. */
  withTimeout<T>(milliseconds: number, work: () => T, onTimeout: () => never): T;
  heapBytes(): number;
}

/** Thrown into code that must stop. `line` is in the script. */
class Overrun extends Error {
  constructor(
    message: string,
    readonly line: number,
  ) {
    super(message);
  }
}

/** A stretch of running code that has a deadline. */
interface Run {
  readonly seconds: number;
  readonly deadline: number;
  /** When the heap is next measured, and the least that it has held. */
  weighAt: number;
  leastHeap: number;
  /** Once it is overdue: why, since when, and how often each line has ticked since. */
  overdue?: {
    readonly reason: string;
    readonly since: number;
    readonly ticks: Map<number, number>;
  };
  /** From then on every tick throws it, so a `catch` in the plug-in does not keep it going. */
  overrun?: Overrun;
}

function runOf(seconds: number, isWeighed: boolean): Run {
  const now = performance.now();
  const weighAt = isWeighed ? now + WEIGH_EVERY_MS : Infinity;
  return { seconds, deadline: now + 1000 * seconds, weighAt, leastHeap: Infinity };
}

const tooLong = (seconds: number): string => `ran for more than ${seconds} s`;

/** The outermost loop ticks least often. Without a loop, it is a function that recurses. */
function culpritAmong(ticks: ReadonlyMap<number, number>): number {
  const loops = [...ticks].filter(([line]) => line > 0);
  return Math.abs((loops.length > 0 ? loops : [...ticks]).sort(([, a], [, b]) => a - b)[0][0]);
}

/** Stops a plug-in's code that runs too long, and puts a file and line to whatever goes wrong in it. */
export class Watchdog {
  private ticksLeft = TICKS_PER_LOOK;
  private lastLine = 0;
  private current?: Run;
  private stray?: Run;
  private readonly awaited = new Set<Task>();
  private readonly turnedOff = new WeakMap<Task, InputError>();

  constructor(
    private readonly modules: readonly PluginModule[],
    private readonly supervisor?: Supervisor,
  ) {}

  /** `line` is in the script. It is positive for a loop, and negative for anything else. */
  readonly tick = (line: number): void => {
    this.lastLine = line;
    if (--this.ticksLeft < 0) this.look(line);
  };

  /** `file` is named where the line is not known. */
  call<T>(file: string, task: Task, work: () => T): T {
    const earlier = this.turnedOff.get(task);
    if (earlier) throw earlier;
    // An export may well need much memory, and it has a process to itself.
    const [outer, run] = [this.current, runOf(task.seconds, !this.awaited.has(task))];
    [this.current, this.lastLine] = [run, 0];
    try {
      const result = this.supervised(task, work);
      if (run.overrun) throw run.overrun;
      return result;
    } catch (error) {
      const failure = this.failureOf(file, task, run.overrun ?? error);
      if (run.overrun && task.turnsOff) this.turnedOff.set(task, failure);
      throw failure;
    } finally {
      this.current = outer;
    }
  }

  /** The same for work that may wait. The time limit is for all of it. */
  async callAsync<T>(file: string, task: Task, work: () => T | Promise<T>): Promise<T> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const timeout = new Promise<never>((_, reject) => {
      const giveUp = (): void => reject(new Overrun(tooLong(task.seconds), this.lastLine));
      timer = setTimeout(giveUp, 1000 * task.seconds);
    });
    this.awaited.add(task);
    this.stray = undefined;
    try {
      return await Promise.race([this.call(file, task, work), timeout]);
    } catch (error) {
      throw this.failureOf(file, task, error);
    } finally {
      clearTimeout(timer);
      this.awaited.delete(task);
    }
  }

  private supervised<T>(task: Task, work: () => T): T {
    const { supervisor, current } = this;
    if (!supervisor || task.isFrequent) return work();
    // Later than the deadline, since it could also end our own code halfway.
    return supervisor.withTimeout(Math.ceil(1000 * task.seconds) + 500, work, () => {
      throw (current!.overrun ??= new Overrun(tooLong(task.seconds), this.lastLine));
    });
  }

  private look(line: number): void {
    const run = this.current ?? this.strayRun();
    if (run.overrun) throw run.overrun;
    const now = performance.now();
    if (!run.overdue && now > run.weighAt && this.isSwelling(run, now))
      run.overdue = { reason: 'took too much memory', since: now, ticks: new Map() };
    if (!run.overdue && now > run.deadline)
      run.overdue = { reason: tooLong(run.seconds), since: now, ticks: new Map() };
    if (!run.overdue) return void (this.ticksLeft = TICKS_PER_LOOK);
    const { reason, since, ticks } = run.overdue;
    ticks.set(line, (ticks.get(line) ?? 0) + 1);
    if (now > since + WATCH_MS) throw (run.overrun = new Overrun(reason, culpritAmong(ticks)));
  }

  private isSwelling(run: Run, now: number): boolean {
    const bytes = this.supervisor?.heapBytes() ?? 0;
    run.weighAt = now + WEIGH_EVERY_MS;
    run.leastHeap = Math.min(run.leastHeap, bytes);
    return bytes - run.leastHeap > MAX_HEAP_GROWTH;
  }

  /** Code that goes on after an `await` is timed until it lets the event loop turn. */
  private strayRun(): Run {
    if (this.stray) return this.stray;
    setTimeout(() => (this.stray = undefined));
    const allowed = [...this.awaited].map(({ seconds }) => seconds);
    const isAwaited = allowed.length > 0;
    return (this.stray = runOf(isAwaited ? Math.max(...allowed) : STRAY_SECONDS, !isAwaited));
  }

  private failureOf(file: string, { subject, turnsOff }: Task, error: unknown): InputError {
    if (error instanceof InputError && this.modules.some(({ file }) => file === error.place.file))
      return error;
    if (error instanceof Overrun) {
      const outcome = turnsOff ? 'is turned off until the plug-in changes' : 'was stopped';
      const place = this.placeOf([error.line]) ?? { file };
      return new InputError(`${subject} ${error.message}, so it ${outcome}.`, place);
    }
    const stack = error instanceof Error ? (error.stack ?? '') : '';
    const lines = [...stack.matchAll(STACK_LINE)].map(([, line]) => Number(line));
    const place = this.placeOf([...lines, this.lastLine]) ?? { file };
    return new InputError(`${subject} failed: ${messageOf(error)}`, place);
  }

  /** The place of the first of some lines of the script that is in a plug-in's file. */
  private placeOf(lines: readonly number[]): Place | undefined {
    for (const line of lines.map(Math.abs)) {
      const module = this.modules.find(
        ({ firstLine, lastLine }) => firstLine <= line && line <= lastLine,
      );
      if (module) return { file: module.file, line: line - module.firstLine + 1 };
    }
  }
}
