import * as fs from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { MAX_BAKED_BYTES, readBaked, type Baked, type Checksum } from '../core/io/baked';
import { confinedTo, readBytes, type Files } from '../core/base';
import type { Preset } from '../core/io/exporting';
import { isCurrent } from '../runtime/loadLevel';
import { disk } from './disk';

export const nativeChecksum: Checksum = (bytes) => crc32(bytes);

const PARTS = 4;

/** In a few parts side by side: most of the time goes on first touching the memory, which threads share. */
async function readAtOnce(path: string): Promise<Uint8Array | undefined> {
  const handle = await fs.open(path);
  try {
    const { size } = await handle.stat();
    if (size > MAX_BAKED_BYTES) return undefined;
    const bytes = new Uint8Array(Buffer.allocUnsafeSlow(size).buffer);
    const startOf = (part: number): number => Math.floor((size * part) / PARTS);
    const reads = await Promise.all(
      Array.from({ length: PARTS }, (_, part) =>
        handle.read(bytes, startOf(part), startOf(part + 1) - startOf(part), startOf(part)),
      ),
    );
    return reads.reduce((sum, { bytesRead }) => sum + bytesRead, 0) === size ? bytes : undefined;
  } finally {
    await handle.close();
  }
}

/** The disk, with a faster way and a higher limit for baked files. */
export const bakedFiles: Files = {
  ...disk,
  async read(path) {
    const bytes = /\.bin$/i.test(path) ? await readAtOnce(path).catch(() => undefined) : undefined;
    // The usual way explains whatever went wrong.
    return bytes ?? disk.read(path);
  },
};

/** Nothing, if it is absent or damaged. */
export const bakedAt = (path: string): Promise<Baked | undefined> =>
  readBytes(bakedFiles, path)
    .then((bytes) => readBaked(bytes, nativeChecksum))
    .catch(() => undefined);

/** Whether a baked file was made from a level's file and its project as they are now. */
export const isBakeOf = (
  baked: Baked,
  root: string,
  level: string,
  preset?: Preset,
): Promise<boolean> =>
  readBytes(disk, level)
    .then((text) => isCurrent(baked, text, confinedTo(root, disk), preset))
    .catch(() => false);
