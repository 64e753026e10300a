import { emptyCatalog, type Catalog } from '../core/model/catalog';
import { levelFormat } from '../core/model/level';
import { RecordText } from '../core/records';
import type { LoadedScript, Playable } from './loadedTypes';
import { scriptOf } from './scripts/library';

/** The text was validated when it was baked, so a game needs no validator. */
export const playableOf = (
  { level, catalog }: { level: string; catalog: Catalog },
  scripts: ReadonlyMap<string, LoadedScript>,
): Playable => ({
  level: new RecordText(levelFormat, level).assertSound().doc,
  catalog: { ...emptyCatalog, ...catalog },
  scripts: new Map([...scripts].map(([name, script]) => [name, scriptOf(script)])),
});
