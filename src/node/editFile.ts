import * as fs from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../core/base';
import { disk, explained, writeAtomically } from './disk';

/** Writes the edited file. Call it once, and let its rejection pass. */
export type Save = (text: string) => Promise<void>;

/** One writer wins each round, so this many can work on a file at once. */
const ATTEMPTS = 10;
/** Longer than the ten seconds after which the lock of a killed process counts as stale. */
const LOCK_WAIT = { retries: 150, minTimeout: 10, maxTimeout: 100 };

class Overtaken extends Error {}

/** Two writers must not both find the file unchanged, so comparing and writing are one step. */
async function whileLocked(path: string, work: () => Promise<void>): Promise<void> {
  // Not sooner: it handles signals from then on, and Ctrl+C would have to wait for a long filter.
  const { default: lockfile } = await import('proper-lockfile');
  const real = await fs.realpath(path).catch(() => path);
  const lockfilePath = join(dirname(real), `.${basename(real).slice(0, 60)}.lock.tmp`);
  await fs.mkdir(dirname(real), { recursive: true });
  // A folder that cannot be written to would otherwise be waited for, like a lock that is taken.
  await fs.access(dirname(real), fs.constants.W_OK);
  const unlock = await lockfile.lock(real, { lockfilePath, realpath: false, retries: LOCK_WAIT });
  await work().finally(unlock);
}

/**
 * Runs `edit`, which reads a file and saves it anew. If something else has written the file in
 * between, nothing is saved and `edit` runs again, so that neither edit is lost.
 */
export async function editFile<T>(path: string, edit: (save: Save) => Promise<T>): Promise<T> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const before = await disk.read(path);
    const save: Save = (text) =>
      whileLocked(path, async () => {
        const now = await disk.read(path);
        if (now && before ? Buffer.compare(now, before) !== 0 : now !== before)
          throw new Overtaken();
        await writeAtomically(path, text);
      }).catch((error: unknown) => {
        throw explained(error, 'written', path);
      });
    try {
      return await edit(save);
    } catch (error) {
      if (!(error instanceof Overtaken)) throw error;
    }
  }
  throw new InputError('Another program keeps changing the file, so nothing is written.', {
    file: path,
  });
}
