import type { Level } from '../../model/level/level';
import { applyEdits, ROOT, type RecordRef } from '../../records/change';
import { parseChunkId } from '../../model/heightfield/channel';
import { CHUNK_SIDE } from '../../model/terrain/chunkCodec';
import { gridOf, type Grid } from '../../model/heightfield/grid';
import { count } from '../../base/words';
import type { Rule } from './rule';

const OWNERS = {
  heights: undefined,
  water: undefined,
  terrainHoles: undefined,
  layerWeights: 'layers',
  maskWeights: 'masks',
} as const;
type ChunkTable = keyof typeof OWNERS;
const TABLES = Object.keys(OWNERS) as ChunkTable[];

function whyStray(
  level: Level,
  grid: Grid | undefined,
  table: ChunkTable,
  id: string,
): { reason: string; absent?: RecordRef } | undefined {
  if (!grid)
    return { reason: 'the level has no "terrain"', absent: { table: ROOT, id: 'terrain' } };
  const { owner, x, z } = parseChunkId(id);
  const owners = OWNERS[table];
  if (owners && !level[owners].has(owner)) {
    return { reason: `"${owners}" has no "${owner}"`, absent: { table: owners, id: owner } };
  }
  const isBeyond = x * CHUNK_SIDE >= grid.width || z * CHUNK_SIDE >= grid.depth;
  return isBeyond ? { reason: 'the terrain does not reach that far' } : undefined;
}

export const strayChunk: Rule = {
  id: 'stray-chunk',
  description: 'Packed data lies beyond the terrain, or belongs to a layer or mask that is gone.',
  severity: 'warning',
  reads: [ROOT, 'layers', 'masks', ...TABLES],
  check(level) {
    const grid = gridOf(level);
    const byReason = new Map<string, { absent?: RecordRef; chunks: RecordRef[] }>();
    for (const table of TABLES) {
      level[table].forEach((_, id) => {
        const stray = whyStray(level, grid, table, id);
        if (!stray) return;
        if (!byReason.has(stray.reason))
          byReason.set(stray.reason, { absent: stray.absent, chunks: [] });
        byReason.get(stray.reason)!.chunks.push({ table, id });
      });
    }
    return [...byReason].map(([reason, { absent, chunks }]) => ({
      message: `${count(chunks.length, 'chunk is', 'chunks are')} not used, because ${reason}.`,
      at: { ...chunks.reduce((a, b) => (a.table === b.table && b.id < a.id ? b : a)), onKey: true },
      absent,
      fixes: [
        {
          label: `Remove ${count(chunks.length, 'unused chunk')}`,
          apply: (doc) => applyEdits(doc, chunks),
        },
      ],
    }));
  },
};
