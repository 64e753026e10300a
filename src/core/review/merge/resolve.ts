import type { DoodadCell } from '../../model/doodads/cell';
import type { Level } from '../../model/level/level';
import { InputError } from '../../base/errors';
import { ID_PATTERN } from '../../base/ids';
import { clamp } from '../../base/math/scalar';
import { applyEdits, ROOT, type Doc, type RecordRef } from '../../records/change';
import type { Conflict } from '../../records/conflicts';
import type { RecordFormat } from '../../records/format';
import type { Table } from '../../records/table';
import { FULL_WEIGHT } from '../../model/heightfield/channel';
import { Chunk } from '../../model/terrain/chunk';
import { MAX_SAMPLE } from '../../model/terrain/chunkCodec';
import { placesOf } from './contest';
import { withDoodadsSwapped } from './doodadBags';
import { keyOf, linksOf, recordAt, type FileKind } from './links';
import { mendLinks } from './mend';
import { isChunk } from './mergeTerrain';
import { applyPatches, recordFrom } from './patches';
import { withRenames, type Renames } from './rename';
import { mapThree, type Side, type Three } from './sides';

/** `both` adds up what the two sides did to the ground. */
export type Choice = Side | 'both';

export const conflictsOf = (doc: Doc): Table<Conflict> => doc.conflicts as Table<Conflict>;

/** Two water levels do not add up to anything. */
export const canTakeBoth = (conflict: Conflict): boolean =>
  isChunk(conflict) && conflict.table !== 'water';

export const isDeletion = ({ table, path = [], ours, theirs, reason }: Conflict): boolean =>
  table !== ROOT &&
  reason === undefined &&
  path.length === 0 &&
  (ours === undefined) !== (theirs === undefined);

/** The three values of a conflict over a chunk or a cell, unpacked. */
export const packedValues = <T>(format: RecordFormat, conflict: Conflict): Three<T | undefined> =>
  mapThree(
    conflict as Three<unknown>,
    (json) => recordFrom(format, conflict, json) as T | undefined,
  );

/** Decides some conflicts, and those that this leaves no choice in. Ours is what the document holds. */
export const resolveConflicts = <D extends Doc>(
  kind: FileKind,
  start: D,
  ids: readonly string[],
  choice: Choice,
): D =>
  withRenames(kind, resolveValues(kind, start, ids, choice), renamesChosen(start, ids, choice));

/** The ids that change when some conflicts are decided. */
export function renamesChosen(doc: Doc, ids: readonly string[], choice: Choice): Renames {
  const conflicts = choice === 'theirs' ? ids.flatMap((id) => conflictsOf(doc).get(id) ?? []) : [];
  return new Map(
    conflicts
      .filter((conflict) => conflict.renamed && recordAt(doc, conflict) !== undefined)
      .map(({ table, id, theirs }) => {
        if (typeof theirs !== 'string' || !ID_PATTERN.test(theirs))
          throw new InputError(`The conflict holds no id that "${id}" can have.`);
        if (theirs !== id && doc[table].has(theirs))
          throw new InputError(`"${id}" cannot be renamed, as there is a "${theirs}" already.`);
        return [keyOf({ table, id }), theirs];
      }),
  );
}

function resolveValues<D extends Doc>(
  kind: FileKind,
  start: D,
  ids: readonly string[],
  choice: Choice,
): D {
  let doc = start;
  const choices = new Map(ids.map((id) => [id, choice]));
  const deletions = conflictsOf(start)
    .sorted()
    .filter(([, conflict]) => isDeletion(conflict));
  const touched: RecordRef[] = [];
  for (const [id, chosen] of choices) {
    const conflict = conflictsOf(doc).get(id);
    if (!conflict) continue;
    if (chosen !== 'ours' && !conflict.renamed) doc = taking(kind.format, doc, conflict, chosen);
    doc = applyEdits(doc, [{ table: 'conflicts', id }]);
    // Their value may refer to something whose deletion has been chosen since.
    if (isDeletion(conflict) || conflict.reason || (chosen === 'theirs' && conflict.path?.length))
      touched.push(...placesOf(conflict));
    if (!isDeletion(conflict)) continue;
    const kept = recordAt(doc, conflict) !== undefined;
    for (const [otherId, other] of deletions) {
      // What is kept needs its owner, and what is deleted takes along what it owns.
      const follows = kept ? owns(kind, other, conflict) : owns(kind, conflict, other);
      const keeper = other.ours === undefined ? 'theirs' : 'ours';
      const deleter = keeper === 'ours' ? 'theirs' : 'ours';
      if (follows && !choices.has(otherId)) choices.set(otherId, kept ? keeper : deleter);
    }
  }
  if (touched.length === 0) return doc;

  const pending = new Set(
    deletions.filter(([id]) => !choices.has(id)).map(([, one]) => keyOf(one)),
  );
  const former = applyEdits(
    start,
    deletions
      .filter(([, { table, ours }]) => table === 'entities' && ours === undefined)
      .map(([, { table, id, theirs }]) => ({ table, id, after: theirs })),
  );
  return mendLinks(kind, doc, touched, former, (ref) => pending.has(keyOf(ref)));
}

const owns = (kind: FileKind, owner: RecordRef, owned: Conflict): boolean =>
  linksOf(kind, owned, owned.ours ?? owned.theirs).some(
    (link) => link.owner && keyOf(link) === keyOf(owner),
  );

function taking<D extends Doc>(
  format: RecordFormat,
  doc: D,
  conflict: Conflict,
  choice: Choice,
): D {
  const { table, id, also = [] } = conflict;
  if (isChunk(conflict)) {
    const live = (recordAt(doc, conflict) as Chunk | undefined) ?? Chunk.ZERO;
    return applyEdits(doc, [{ table, id, after: takingSamples(format, live, conflict, choice) }]);
  }
  if (table !== 'doodads') return applyPatches(format, doc, [conflict, ...also]);
  const { ours = [], theirs = [] } = packedValues<DoodadCell>(format, conflict);
  return withDoodadsSwapped(doc as Doc as Level, ours, theirs) as Doc as D;
}

/** Changes only the samples in dispute, so that sculpting since the merge is kept. */
function takingSamples(
  format: RecordFormat,
  live: Chunk,
  conflict: Conflict,
  choice: Choice,
): Chunk {
  const chunks = packedValues<Chunk>(format, conflict);
  const { base, ours, theirs } = mapThree(chunks, (chunk = Chunk.ZERO) => chunk.peek());
  const [low, high] = conflict.table === 'heights' ? [-MAX_SAMPLE, MAX_SAMPLE] : [0, FULL_WEIGHT];
  return Chunk.of(
    live.peek().map((sample, at) => {
      if (ours[at] === theirs[at]) return sample;
      return choice === 'both' ? clamp(sample + theirs[at] - base[at], low, high) : theirs[at];
    }),
  );
}
