import { InputError, namedIfOutOfMemory, withPlace } from '../core/base';

/** A name from a file may hold a line end or an escape code, which must not reach the terminal. */
export const printable = (text: string): string =>
  text.replace(/\p{Cc}/gu, (control) =>
    control < ' '
      ? JSON.stringify(control).slice(1, -1)
      : `\\u00${control.charCodeAt(0).toString(16)}`,
  );

export const asLines = (lines: readonly string[]): string => lines.map(printable).join('\n');

export function warnAbout(file: string, warnings: readonly string[]): void {
  for (const warning of new Set(warnings))
    console.error(printable(withPlace({ file }, `warning: ${warning}`)));
}

/** Prints a fault in the input or a lack of memory, and fails the command. Any other error is thrown again. */
export function reportInputError(thrown: unknown): undefined {
  const error = namedIfOutOfMemory(thrown);
  if (!(error instanceof InputError)) throw error;
  console.error(asLines(error.message.split('\n')));
  process.exitCode = 1;
}
