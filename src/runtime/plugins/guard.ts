import { InputError } from '../../core/base';

/** One thing that a plug-in adds, such as a rule. */
export interface Task {
  /** As in `The rule "x"`. */
  readonly subject: string;
  /** How long one call may take. */
  readonly seconds: number;
  /** It runs automatically, so it is disabled after its first timeout. */
  readonly turnsOff?: boolean;
  /** It is called too often to get a timer of its own each time. */
  readonly isFrequent?: boolean;
}

/** Calls a plug-in's code. In the editor, whatever goes wrong is an `InputError` with the file and line. */
export type Guard = <T>(task: Task, work: () => T) => T;

/** For code that runs in every tick, or for every row of a terrain. */
export const frequentTask = (subject: string): Task => ({
  subject,
  seconds: 1,
  turnsOff: true,
  isFrequent: true,
});

/** Refuses a promise where the caller cannot wait for one. */
export function synchronous<T>(result: T): T {
  if (!(result instanceof Promise)) return result;
  result.catch(() => undefined);
  throw new InputError('It must give its result at once, so it cannot be async.');
}
