import { InputError, messageOf } from '../../core/base';
import type { PluginProblem, PluginScript } from '../../core/model/catalog';
import type { Guard, Task } from '../../runtime/plugins/guard';
import { checkedPlugin } from './checkPlugin';
import * as publicEntry from './define';
import type { Plugin } from './types';
import { TICK, Watchdog, type Supervisor } from './watchdog';

export const PUBLIC_ENTRY = 'hillfort/plugin';

/** The names that each module is given. */
export const GLOBALS = [
  TICK,
  'module',
  'exports',
  'require',
  'console',
  'setTimeout',
  'setInterval',
] as const;

/** What a script's text evaluates to. */
export type ModuleFunctions = readonly ((
  given: Record<(typeof GLOBALS)[number], unknown>,
) => void)[];

const LOADING: Task = { subject: 'Loading the plug-in', seconds: 2 };
const TIMER: Task = { subject: 'A timer', seconds: 1 };

/** What differs between Node and a view. */
export interface PluginHost {
  readonly console: Console;
  readonly supervisor?: Supervisor;
  /** One of Node's own modules. */
  require(name: string): unknown;
}

export interface LoadedPlugin {
  /** The index of its module. */
  readonly index: number;
  readonly file: string;
  readonly plugin: Plugin;
  readonly guard: Guard;
  guardAsync<T>(task: Task, work: () => T | Promise<T>): Promise<T>;
}

export const problemOf = (error: unknown, file: string): PluginProblem =>
  error instanceof InputError
    ? { file, ...error.place, message: error.reason }
    : { file, message: messageOf(error) };

/** One evaluation of a project's plug-ins. */
export class Evaluation {
  readonly plugins: LoadedPlugin[] = [];
  readonly problems: PluginProblem[] = [];
  private readonly watchdog: Watchdog;
  private readonly started = new Map<number, { exports: unknown }>();
  private readonly timers = new Set<ReturnType<typeof setTimeout>>();

  constructor(
    private readonly script: PluginScript,
    private readonly functions: ModuleFunctions,
    private readonly host: PluginHost,
  ) {
    const watchdog = (this.watchdog = new Watchdog(script.modules, host.supervisor));
    for (const index of script.entries) {
      const { file } = script.modules[index];
      const guard: Guard = (task, work) => watchdog.call(file, task, work);
      const before = new Set(this.started.keys());
      try {
        const plugin = guard(LOADING, () => this.exportsOf(index));
        this.plugins.push({
          index,
          file,
          plugin: checkedPlugin(plugin),
          guard,
          guardAsync: (task, work) => watchdog.callAsync(file, task, work),
        });
      } catch (error) {
        this.problems.push(problemOf(error, file));
        // Another plug-in must not be handed a module that is half made.
        for (const other of this.started.keys()) if (!before.has(other)) this.started.delete(other);
      }
    }
  }

  /** Ends the timers that the plug-ins have left running. */
  dispose(): void {
    for (const timer of this.timers) clearTimeout(timer);
  }

  private exportsOf(index: number): unknown {
    if (this.started.has(index)) return this.started.get(index)!.exports;
    const { file, imports } = this.script.modules[index];
    const module = { exports: {} };
    this.started.set(index, module);
    this.functions[index]({
      [TICK]: this.watchdog.tick,
      module,
      exports: module.exports,
      console: this.host.console,
      setTimeout: this.timed(file, setTimeout),
      setInterval: this.timed(file, setInterval),
      require: (name: string) => {
        if (name === PUBLIC_ENTRY) return publicEntry;
        return Object.hasOwn(imports, name)
          ? this.exportsOf(imports[name])
          : this.host.require(name);
      },
    });
    return module.exports;
  }

  /** A timer that neither crashes its host nor keeps a command from ending. */
  private timed(file: string, start: typeof setTimeout | typeof setInterval): unknown {
    return (run: (...args: unknown[]) => void, delay?: number, ...args: unknown[]) => {
      const timer = start(() => {
        if (start === setTimeout) this.timers.delete(timer);
        try {
          this.watchdog.call(file, TIMER, () => run(...args));
        } catch (error) {
          clearTimeout(timer);
          this.host.console.error(messageOf(error));
        }
      }, delay);
      this.timers.add(timer);
      timer.unref?.();
      return timer;
    };
  }
}
