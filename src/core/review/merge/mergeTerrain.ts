import type { Level } from '../../model/level/level';
import { ROOT, type Edit, type RecordRef } from '../../records/change';
import { sameValue, toJson } from '../../records/json';
import { Chunk } from '../../model/terrain/chunk';
import { CHUNK_SAMPLES, CHUNK_SIDE } from '../../model/terrain/chunkCodec';
import { parseChunkId } from '../../model/heightfield/channel';
import { gridOf } from '../../model/heightfield/grid';
import { chunkSections } from '../../model/terrain/sections';
import { linksOf, recordAt } from './links';
import type { Merge } from './merge';
import { isTerrainRecord } from './mergeRecords';
import { mapThree, SIDES, VERSIONS, winnerOf, type Side, type Version } from './sides';

export const isChunk = ({ table }: Pick<RecordRef, 'table'>): boolean =>
  chunkSections.some(({ name }) => name === table);

export const changesSamples = ({ table, before, after }: Edit): boolean =>
  isChunk({ table }) && !sameValue(before ?? Chunk.ZERO, after ?? Chunk.ZERO);

/** All that gives a sample its place and its height. */
export function geometryOf(level: Level): unknown {
  const grid = gridOf(level);
  return grid && { ...grid, imageRange: undefined };
}

/** Merges chunks sample by sample, as long as both sides mean the same ground by them. */
export function mergeTerrain(merge: Merge<Level>): void {
  const geometries = mapThree(merge.versions, geometryOf);
  const touched = (side: Side): boolean =>
    !sameValue(geometries.base, geometries[side]) || merge.edits[side].some(changesSamples);
  if (!sameValue(geometries.ours, geometries.theirs) && touched('ours') && touched('theirs')) {
    return contestTerrain(merge);
  }
  const chunks = merge.edits.theirs.filter(isChunk);
  merge.apply(
    chunks.map(({ table, id }) => ({ table, id, after: mergeChunk(merge, { table, id }) })),
  );
  dropStrayChunks(merge);
}

/** One side's resize or new layer writes empty chunks, for which the other may have left no place. */
function dropStrayChunks(merge: Merge<Level>): void {
  const grid = gridOf(merge.doc);
  const isStray = (edit: Edit): boolean => {
    const { x, z } = parseChunkId(edit.id);
    const isBeyond = !grid || x * CHUNK_SIDE >= grid.width || z * CHUNK_SIDE >= grid.depth;
    return isBeyond || hasLostOwner(merge, edit);
  };
  const added = [...merge.edits.ours, ...merge.edits.theirs].filter(
    (edit) => isChunk(edit) && edit.before === undefined && !changesSamples(edit),
  );
  merge.apply(added.filter(isStray).map(({ table, id }) => ({ table, id })));
}

/** Whether a chunk's layer or mask was deleted. If it is to come back, that conflict holds its chunks. */
function hasLostOwner({ kind, versions }: Merge<Level>, ref: RecordRef): boolean {
  const [owner] = linksOf(kind, ref, Chunk.ZERO);
  const has = (version: Version): boolean => recordAt(versions[version], owner) !== undefined;
  return owner !== undefined && has('base') && !SIDES.every(has);
}

/** The whole terrain stays ours, and the conflict holds every chunk in which theirs differs. */
function contestTerrain(merge: Merge<Level>): void {
  const { ours, theirs } = merge.versions;
  const ref = { table: ROOT, id: 'terrain' };
  const records = merge.recordsAt(ref);
  const also = chunkSections.flatMap(({ name }) =>
    ours[name as 'heights']
      .diff(theirs[name as 'heights'])
      .map(({ id, after }) => ({ table: name, id, theirs: toJson(after) })),
  );
  merge.apply([{ ...ref, after: records.ours }]);
  merge.conflicts = merge.conflicts.filter((conflict) => !isTerrainRecord(conflict));
  merge.conflicts.push({ ...ref, path: [], ...records, also });
}

function mergeChunk(merge: Merge<Level>, ref: RecordRef): Chunk | undefined {
  if (hasLostOwner(merge, ref)) return undefined;
  const chunks = merge.recordsAt<Chunk>(ref);
  const winner = winnerOf(chunks);
  if (winner) return chunks[winner];

  const samples = mapThree(chunks, (chunk) => (chunk ?? Chunk.ZERO).peek());
  // Three results: each holds every sample that merges, and its own version's value where the sides
  // conflict.
  const results = mapThree(samples, (values) => values.slice());
  let clashes = false;
  for (let at = 0; at < CHUNK_SAMPLES; at++) {
    const [old, our, their] = [samples.base[at], samples.ours[at], samples.theirs[at]];
    if (our !== old && their !== old && our !== their) clashes = true;
    else for (const version of VERSIONS) results[version][at] = our === old ? their : our;
  }
  const merged = mapThree(results, (values) => Chunk.of(values));
  if (clashes) merge.conflicts.push({ ...ref, path: [], ...mapThree(merged, toJson) });
  return merged.ours;
}
