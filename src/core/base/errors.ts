export interface Place {
  readonly file?: string;
  /** Counted from 1, as is the column. */
  readonly line?: number;
  readonly column?: number;
}

/** A fault in what the user gave us. It is shown as a message, never as a stack trace. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(
    readonly reason: string,
    readonly place: Place = {},
  ) {
    super(withPlace(place, reason));
  }
}

export function withPlace({ file, line, column }: Place, text: string): string {
  const where = [file, line, column].filter((part) => part !== undefined).join(':');
  return where ? `${where}: ${text}` : text;
}

/** An input error that names `file`, unless it names one already. Any other error stays as it is. */
export const placedIn = (file: string, error: unknown): unknown =>
  error instanceof InputError && !error.place.file
    ? new InputError(error.reason, { ...error.place, file })
    : error;

/** Runs `read`, and names `file` in any input error that does not name one yet. */
export function inFile<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw placedIn(file, error);
  }
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
