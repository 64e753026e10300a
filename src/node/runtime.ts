import { createRequire } from 'node:module';
import { joinPath } from '../core/base';
import { findProjectRoot } from '../core/io/project';
import {
  connectLink as connectWith,
  type ConnectOptions,
  type Link,
} from '../runtime/link/connectLink';
import type { LoadedLevel } from '../runtime/loadedLevel';
import { loadLevel as loadWith, loadLevelBy, type LoadOptions } from '../runtime/loadLevel';
import { isPath } from '../runtime/loadPaths';
import { nativeChecksum, readBakedFile } from './bakedFiles';
import { corePath, disk, writeDerived } from './disk';

export * from '../runtime';

const loadDraco = async (): Promise<unknown> =>
  createRequire(import.meta.url)('./draco/decoder.cjs')();

const rootOf = (file: string): Promise<string> => findProjectRoot(disk, corePath(file));

/**
 * Loads a level by its name, its `.level.json` or its `.level.bin`. A name is looked up in `root`,
 * or else in the project around the working folder. With a `read` of your own, the disk is not used.
 */
export async function loadLevel(
  pathOrName: string,
  options: LoadOptions = {},
): Promise<LoadedLevel> {
  const { read, root: given } = options;
  if (read) return loadWith(pathOrName, { checksum: nativeChecksum, loadDraco, ...options });
  const root =
    given !== undefined
      ? corePath(given)
      : isPath(pathOrName)
        ? undefined
        : await rootOf(joinPath('.', '_'));
  const own = { ...disk, checksum: nativeChecksum, write: writeDerived, rootOf, loadDraco };
  return loadLevelBy((path) => readBakedFile(path, options.checksum), pathOrName, {
    ...own,
    ...options,
    root,
  });
}

/** Follows the editor at `HILLFORT_LINK`, and reconnects until closed. Node 20 has no WebSocket of its own. */
export const connectLink = (address: string, options: ConnectOptions): Link =>
  connectWith(address, {
    openSocket: async (url) => new (await import('ws')).WebSocket(url, { maxPayload: 0 }),
    ...options,
  });
