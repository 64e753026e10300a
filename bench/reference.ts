import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { levelFormat, type Level } from '../src/core/model/level/level';
import { RecordText } from '../src/core/records/recordText';
import { writeDocument } from '../src/core/records/writeDocument';
import { stressLevel } from '../src/core/edit/templates/stress';

export function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** For a row that runs what is in dist/. */
export const buildProduct = once(() => execFileSync(process.execPath, ['esbuild.mjs']));

/** Passed through bytes, so that it is one flat string, as if read from a file. */
export const textOf = (level: Level): string =>
  Buffer.from(writeDocument(levelFormat, level)).toString();

/** What `hillfort new --template stress` makes. Eroding it takes seconds, so a run makes it once. */
export const referenceText = once((): string => {
  const made = process.env.HILLFORT_REFERENCE;
  return made ? readFileSync(made, 'utf8') : textOf(stressLevel({ size: 1025, seed: 1 }));
});

export const referenceLevel = once((): Level => new RecordText(levelFormat, referenceText()).doc);
