import { signal } from '@preact/signals';
import type { LogLevel } from '../../src/core/protocol';
import { host } from './host';

export interface LogLine {
  readonly number: number;
  readonly time: Date;
  readonly level: LogLevel;
  readonly message: string;
  /** Shows what the line is about. */
  readonly reveal?: () => void;
}

const MAX_LINES = 500;
let written = 0;

export const logLines = signal<readonly LogLine[]>([]);

/** For a line that the output channel has already. */
export function showInConsole(level: LogLevel, message: string, reveal?: () => void): void {
  const line = { number: ++written, time: new Date(), level, message, reveal };
  logLines.value = [...logLines.peek().slice(1 - MAX_LINES), line];
}

/** Writes to the view's console and to the output channel. */
export function log(level: LogLevel, message: string, reveal?: () => void): void {
  showInConsole(level, message, reveal);
  host.tell('log', level, message);
}
