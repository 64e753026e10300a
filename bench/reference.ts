import { levelFormat, type Level } from '../src/core/level/level';
import { writeDocument } from '../src/core/records/writeDocument';
import { stressLevel } from '../src/core/templates/stress';

export function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** What `hillfort new --template stress` makes. */
export const referenceLevel = once((): Level => stressLevel({ size: 1025, seed: 1 }));

/** Passed through bytes, so that it is one flat string, as if read from a file. */
export const textOf = (level: Level): string =>
  Buffer.from(writeDocument(levelFormat, level)).toString();

export const referenceText = once(() => textOf(referenceLevel()));
