import { execFile } from 'node:child_process';
import { InputError } from '../../core/base';
import { PLUGIN_OUTPUT } from '../../api/plugin/loader';
import { cliOf } from '../cli';
import type { Services } from '../services';
import { trustVariableFor } from '../trust';

export interface Printed {
  readonly message: string;
  readonly warnings: readonly string[];
}

/**
 * Runs our own command line. Baking and export take seconds and much memory, and in a process of
 * their own they do not hold up editing and can be stopped. Stopped, it gives `undefined`.
 */
export function runCli(
  { context, output }: Services,
  folder: string,
  args: readonly string[],
  signal?: AbortSignal,
): Promise<Printed | undefined> {
  const { program, script, env } = cliOf(context);
  const options = {
    cwd: folder,
    signal,
    env: { ...process.env, ...env, ...trustVariableFor(folder) },
    maxBuffer: Infinity,
  };
  return new Promise((resolve, reject) => {
    execFile(program, [script, ...args], options, (error, stdout, stderr) => {
      const isLogged = (line: string): boolean => line.startsWith(PLUGIN_OUTPUT);
      const all = stderr.split('\n').filter(Boolean);
      for (const line of all.filter(isLogged)) output.info(line);
      const lines = all.filter((line) => !isLogged(line));
      const cause = lines.find((line) => !line.includes(': warning: '));
      if (signal?.aborted) resolve(undefined);
      else if (error) reject(new InputError(cause?.replace(/^error: /, '') ?? error.message));
      else resolve({ message: stdout.trim(), warnings: lines });
    });
  });
}
