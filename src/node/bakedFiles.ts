import { fstatSync } from 'node:fs';
import * as fs from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { bakedReader, damaged, MAX_BAKED_BYTES, type Baked, type Checksum } from '../core/io/baked';
import { confinedTo, placedIn, readBytes } from '../core/base';
import type { Preset } from '../core/io/exporting';
import { isCurrent } from '../runtime/loadLevel';
import { disk, explained, isAbsent, tooLarge } from './disk';

export const nativeChecksum: Checksum = (bytes) => crc32(bytes);

/** Each later part is as large as all before it, since reading is faster than checking. */
const FIRST_PART_BYTES = 5_000_000;

/** Another thread reads each part, while this one checks those before it. */
async function readInParts(
  handle: fs.FileHandle,
  path: string,
  checksum: Checksum,
): Promise<Baked> {
  const { size } = fstatSync(handle.fd);
  if (size > MAX_BAKED_BYTES) throw tooLarge(size, MAX_BAKED_BYTES, path);
  const bytes = new Uint8Array(Buffer.allocUnsafeSlow(size).buffer);
  const readOn = async (from: number): Promise<number> => {
    const length = Math.min(Math.max(FIRST_PART_BYTES, from), size - from);
    const { bytesRead } = await handle.read(bytes, from, length, from);
    if (bytesRead === 0) throw damaged('it is cut short');
    return from + bytesRead;
  };
  const reader = bakedReader(bytes, checksum);
  let step = reader.next();
  for (let read = 0; !step.done;) {
    const reading = read < size ? readOn(read) : size;
    try {
      while (!step.done && Math.min(step.value, size) <= read) step = reader.next();
    } finally {
      read = await reading;
    }
  }
  return step.value;
}

/** Nothing, if there is no such file. */
export async function readBakedFile(
  path: string,
  checksum = nativeChecksum,
): Promise<Baked | undefined> {
  let handle: fs.FileHandle | undefined;
  try {
    return await readInParts((handle = await fs.open(path)), path, checksum);
  } catch (error) {
    if (isAbsent(error)) return undefined;
    throw placedIn(path, explained(error, 'read', path));
  } finally {
    await handle?.close();
  }
}

/** Nothing, if it is absent or damaged. */
export const bakedAt = (path: string): Promise<Baked | undefined> =>
  readBakedFile(path).catch(() => undefined);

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
