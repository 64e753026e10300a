import type { Level } from '../../model/level/level';
import { keyOf, linksOf, recordAt } from '../merge/links';
import { isTerrainRecord } from '../merge/mergeRecords';
import { changesSamples, geometryOf, isChunk } from '../merge/mergeTerrain';
import type { Edit } from '../../records/change';
import { sameValue } from '../../records/json';
import { Chunk } from '../../model/terrain/chunk';
import { gridOf } from '../../model/heightfield/grid';
import type { Terrain } from '../../model/terrain/sections';
import { entryOf, verbOf, type Comparison, type DiffEntry } from './entry';
import { placeText } from './phrases';
import { predicateOf, recordEntries } from './recordEntries';
import { sampleAreas } from './sampleAreas';
import { describeSamples, measureSamples, subjectOfChunk } from './samples';

export const sizeText = ({ width, depth }: Terrain): string => `${width}×${depth} samples`;

export const isOfTerrain = (edit: Edit): boolean =>
  isTerrainRecord(edit) || isChunk(edit) || edit.table === 'layers' || edit.table === 'masks';

const taking = (entry: DiffEntry, more: readonly Edit[]): DiffEntry => ({
  ...entry,
  edits: () => [...entry.edits(), ...more],
});

/** The entries for the terrain's record, its layers and masks, and its chunks. */
export function terrainEntries(comparison: Comparison<Level>, edits: readonly Edit[]): DiffEntry[] {
  const { before, after } = comparison;
  const [chunks, records] = [edits.filter(isChunk), edits.filter((edit) => !isChunk(edit))];
  if (!sameValue(geometryOf(before), geometryOf(after))) {
    return records.flatMap((edit) =>
      isTerrainRecord(edit)
        ? taking(reshaping(comparison, edit), chunks)
        : recordEntries(comparison, edit),
    );
  }
  const ownerOf = (chunk: Edit): ReturnType<typeof linksOf>[number] | undefined =>
    linksOf(comparison, chunk, Chunk.ZERO)[0];
  const chunksOf = (owner: Edit): Edit[] =>
    chunks.filter((chunk) => keyOf(ownerOf(chunk) ?? chunk) === keyOf(owner));
  const wentWithOwner = (chunk: Edit): boolean => {
    const owner = ownerOf(chunk);
    return !!owner && !!recordAt(before, owner) && !recordAt(after, owner);
  };
  const ofRecords = records.flatMap((edit) =>
    recordEntries(comparison, edit).map((entry) =>
      entry.verb === 'removed' ? taking(entry, chunksOf(edit)) : entry,
    ),
  );
  const grid = gridOf(after);
  if (!grid) return ofRecords;
  const areas = sampleAreas(
    grid,
    chunks.filter((chunk) => changesSamples(chunk) && !wentWithOwner(chunk)),
  );
  return ofRecords.concat(
    areas.flatMap((area) => {
      const facts = measureSamples(grid, area);
      const text = `${subjectOfChunk(after, area[0])} ${describeSamples(area[0].table, facts)}`;
      return facts.area > 0
        ? entryOf('changed', area, `${text} around ${placeText(...facts.centre)}`, facts)
        : [];
    }),
  );
}

/**
 * The entry for a resize or a new height range, after which samples cannot be compared one by one.
 */
function reshaping(comparison: Comparison<Level>, edit: Edit): DiffEntry {
  const [before, after] = [edit.before, edit.after] as (Terrain | undefined)[];
  let text = `terrain of ${sizeText((after ?? before)!)} ${verbOf(edit)}`;
  if (before && after) {
    text =
      sizeText(before) === sizeText(after)
        ? `terrain remade${predicateOf(comparison, edit)}`
        : `terrain resized from ${sizeText(before)} to ${sizeText(after)}`;
  }
  return entryOf(verbOf(edit), [edit], text, { before, after });
}
