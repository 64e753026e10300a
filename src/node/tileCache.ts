import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import envPaths from 'env-paths';
import { version } from '../../package.json';
import { TUNING, type TileCache, type TileInput } from '../core/scene/navigation';

const TILE_FILE = /^[0-9a-f]{64}\.tile$/;
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

function keyOf({ agent, place, surfaces }: TileInput): Buffer {
  const hash = createHash('sha256').update(JSON.stringify([version, TUNING, agent, place]));
  for (const { positions, indices, areas = [] } of surfaces)
    for (const values of [positions, indices, areas])
      hash.update(`${values.length}:`).update(Float64Array.from(values));
  return hash.digest();
}

/** A cache only saves time, so one that is damaged, read-only or full is the same as none. */
function ignoringErrors<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/**
 * Navigation tiles on disk, a file for each, named by the hash of its input. A file holds that hash
 * and then the tile, under gzip's checksum, so Detour never gets one that is damaged or half written.
 */
export class DiskTileCache implements TileCache {
  private isPruned = false;

  constructor(
    private readonly folder = join(
      process.env.HILLFORT_CACHE || envPaths('hillfort', { suffix: '' }).cache,
      'navigation',
    ),
  ) {}

  getOrBuild(input: TileInput, build: () => Uint8Array | undefined): Uint8Array | undefined {
    const key = keyOf(input);
    const path = join(this.folder, `${key.toString('hex')}.tile`);
    const stored = ignoringErrors(() => gunzipSync(readFileSync(path)));
    if (stored?.subarray(0, key.length).equals(key))
      return stored.length > key.length ? stored.subarray(key.length) : undefined;
    const tile = build();
    ignoringErrors(() => {
      mkdirSync(this.folder, { recursive: true });
      writeFileSync(path, gzipSync(Buffer.concat(tile ? [key, tile] : [key])));
      this.prune();
    });
    return tile;
  }

  /** Each edit leaves tiles that nothing will ask for again. */
  private prune(): void {
    if (this.isPruned) return;
    this.isPruned = true;
    for (const name of readdirSync(this.folder).filter((each) => TILE_FILE.test(each))) {
      const path = join(this.folder, name);
      if (Date.now() - statSync(path).mtimeMs > KEPT_MS) rmSync(path);
    }
  }
}
