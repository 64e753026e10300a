import { spawn } from 'node:child_process';
import { withLineEnd } from '../core/base';

export interface TerminalCommand {
  readonly program: string;
  readonly args: readonly string[];
  readonly cwd?: string;
  /** Added to this process's own. */
  readonly env: Readonly<Record<string, string>>;
}

/**
 * Runs a program, passes on what it prints as a terminal wants it, and gives its exit code. It goes
 * through pipes because Code.exe, which stands in for Node on Windows, cannot write to a console.
 */
export function runInTerminal(
  { program, args, cwd, env }: TerminalCommand,
  write: (text: string) => void,
  signal: AbortSignal,
): Promise<number> {
  const print = (text: string): void => write(withLineEnd(text, '\r\n'));
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env }, signal });
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', print);
  child.on('error', ({ message }) => signal.aborted || print(`${message}\n`));
  return new Promise((resolve) => child.on('close', (code) => resolve(code ?? 1)));
}
