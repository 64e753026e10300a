import { createHash } from 'node:crypto';
import * as fs from 'node:fs/promises';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { InputError, MAX_FILE_BYTES } from '../../core/base';
import { writeAtomically } from '../disk';

const SNAPSHOT = /^(\d+)\.gz$/;

/** The snapshots of one file, each known by its time. Gzip's checksum shows up a damaged one. */
export class Snapshots {
  readonly folder: string;

  constructor(
    storage: string,
    file: string,
    private readonly write = writeAtomically,
  ) {
    const hash = createHash('sha256').update(file).digest('hex').slice(0, 16);
    this.folder = join(storage, `${basename(file).slice(0, 40)}-${hash}`);
  }

  /** The newest first. */
  async list(): Promise<number[]> {
    const names = await fs.readdir(this.folder).catch(() => []);
    return names
      .flatMap((name) => (SNAPSHOT.test(name) ? parseInt(name) : []))
      .sort((a, b) => b - a);
  }

  async read(time: number): Promise<string> {
    try {
      const packed = await fs.readFile(this.pathOf(time));
      const text = String(await promisify(gunzip)(packed, { maxOutputLength: MAX_FILE_BYTES }));
      if (packed.length > 0) return text;
    } catch {
      // Whatever the cause, the other snapshots are the remedy.
    }
    throw new InputError('This autosave is damaged or gone. Try an earlier one.');
  }

  /** Older snapshots are removed only once the new one is whole, as are the remains of failed ones. */
  async add(text: string, keep: number): Promise<void> {
    const earlier = await this.list();
    // The order holds even if the clock is set back.
    const time = Math.max(Date.now(), (earlier[0] ?? 0) + 1);
    await this.write(this.pathOf(time), await promisify(gzip)(text, { level: 1 }));
    const kept = [time, ...earlier].slice(0, keep).map((each) => this.pathOf(each));
    for (const name of await fs.readdir(this.folder)) {
      const path = join(this.folder, name);
      if (!kept.includes(path)) await fs.rm(path, { force: true }).catch(() => undefined);
    }
  }

  /** For a file that is renamed. Any that its new name has already are kept. */
  async moveTo(other: Snapshots): Promise<void> {
    const taken = new Set(await other.list());
    for (const time of await this.list()) {
      let free = time;
      while (taken.has(free)) free++;
      taken.add(free);
      await fs.mkdir(other.folder, { recursive: true });
      await fs.rename(this.pathOf(time), other.pathOf(free));
    }
  }

  clear(): Promise<void> {
    return fs.rm(this.folder, { recursive: true, force: true });
  }

  private pathOf(time: number): string {
    return join(this.folder, `${time}.gz`);
  }
}
