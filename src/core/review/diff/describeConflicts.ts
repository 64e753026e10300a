import { sameValue, type Json } from '../../records/json';
import { childSchema } from '../../records/schema';
import { typedSchemaOf } from '../merge/typedSchema';
import { clustersOf } from './clusters';
import { describeField } from './fields';
import { nameOfRecord } from './names';
import { wordDoodads } from './doodadConflicts';
import { fieldName, listText, placeText, valueText } from './phrases';
import { describeSamples, measureSamples, subjectOfChunk } from './samples';
import { describeRecordChange, predicateOf } from './recordEntries';
import { sizeText } from './terrainEntries';
import { InputError } from '../../base/errors';
import type { Level } from '../../model/level/level';
import type { Wire } from '../../model/nodes/nodeDoc';
import { applyEdits, type Doc, type RecordRef } from '../../records/change';
import type { Conflict } from '../../records/conflicts';
import type { Chunk } from '../../model/terrain/chunk';
import { gridOf } from '../../model/heightfield/grid';
import type { Terrain } from '../../model/terrain/sections';
import { compareText } from '../../base/text';
import { schemaAt } from '../context/parts';
import { placesOf, valueIn, type Place } from '../merge/contest';
import { checkedKindOf, keyOf, recordAt, type FileKind } from '../merge/links';
import { isTerrainRecord } from '../merge/mergeRecords';
import { isChunk } from '../merge/mergeTerrain';
import { applyPatches, recordFrom } from '../merge/patches';
import { canTakeBoth, conflictsOf, isDeletion, packedValues } from '../merge/resolve';
import { groupedBy, otherSide, type Side } from '../merge/sides';

interface Wording extends Readonly<Record<Side, string>> {
  readonly title: string;
}

/** One decision for a person to make. Conflicts over neighbouring chunks make one, as do a fill's. */
export interface Decision extends Wording {
  /** In the `conflicts` table. */
  readonly ids: readonly string[];
  readonly about: RecordRef;
  readonly canTakeBoth: boolean;
}

const MAX_PHRASES = 4;

type Listed = RecordRef & { readonly key: string; readonly conflict: Conflict };

export function describeConflicts(kind: FileKind, doc: Doc): Decision[] {
  const all: Listed[] = conflictsOf(doc)
    .sorted()
    .map(([key, conflict]) => ({ key, conflict, table: conflict.table, id: conflict.id }));
  const isGround = (one: Listed): boolean => isChunk(one) && gridOf(doc as Level) !== undefined;
  const groups = [
    ...groupedBy(
      all.filter((one) => !isGround(one)),
      ({ key, conflict }) => conflict.decision ?? key,
    ).values(),
    ...clustersOf(all.filter(isGround)),
  ];
  return groups
    .map((group) => {
      const conflicts = group.map(({ conflict }) => conflict);
      const [{ table, id }] = conflicts;
      return {
        ...wordingOrProblem(table, id, () =>
          isGround(group[0])
            ? wordGround(kind, doc as Level, conflicts)
            : toldApart(word(kind, doc, conflicts), conflicts[0]),
        ),
        ids: group.map(({ key }) => key),
        about: { table, id },
        canTakeBoth: canTakeBoth(conflicts[0]),
      };
    })
    .sort((a, b) => compareText(a.title, b.title));
}

/** A conflict whose text was damaged can still be settled by keeping ours. */
function wordingOrProblem(table: string, id: string, describe: () => Wording): Wording {
  try {
    return describe();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { title: `"${id}" in "${table}"`, ours: 'as it is now', theirs: error.reason };
  }
}

/** Adds what tells the sides apart when they read the same, as two groups with one name do. */
const toldApart = (wording: Wording, conflict: Conflict): Wording =>
  wording.ours === wording.theirs
    ? bothSides(wording.title, (side) => `${wording[side]} (${valueText(conflict[side])})`)
    : wording;

const bothSides = (title: string, describe: (side: Side) => string): Wording => ({
  title,
  ours: describe('ours'),
  theirs: describe('theirs'),
});

function word(kind: FileKind, doc: Doc, conflicts: readonly Conflict[]): Wording {
  const [conflict] = conflicts;
  const { table, id, path = [] } = conflict;
  if (!Object.hasOwn(doc, table)) throw new InputError('There is no such table.');
  if (table === 'doodads') return wordDoodads(doc as Level, conflicts);
  if (conflict.reason !== undefined) return wordTogether(kind, doc, conflict, conflict.reason);
  if (conflict.renamed) {
    const title = `${nameOfRecord(doc, conflict)}: id, which was ${valueText(conflict.base)}`;
    return bothSides(title, (side) => `renamed to ${valueText(conflict[side])}`);
  }
  if (isGraphWide(conflict)) {
    const title = `${nameOfRecord(doc, conflict)} and all linked to it: ${fieldName(path)}`;
    const unset = applyPatches(kind.format, doc, [{ table, id, path }]);
    return bothSides(title, (side) =>
      valueText(conflict[side] ?? valueOrDefault(kind, unset, conflict)),
    );
  }
  if (conflict.also && !isDeletion(conflict) && !isTerrainRecord(conflict)) {
    const fields = placesOf(conflict)
      .filter((place) => keyOf(place) === keyOf(conflict) && place.path?.length)
      .map((place) => fieldName(place.path!));
    const name = nameOfRecord(doc, conflict);
    return wordTogether(
      kind,
      doc,
      conflict,
      fields.length > 0 ? `${name}: ${listText(fields)}` : name,
    );
  }
  if (path.length > 0) {
    const name = nameOfRecord(doc, conflict);
    const schema = path.reduce(
      childSchema,
      typedSchemaOf(kind, conflict, [recordAt(doc, conflict)]),
    );
    const isParent = table === 'entities' && sameValue(path, ['parent']);
    return bothSides(`${name}: ${fieldName(path)}`, (side) => {
      const value = conflict[side];
      if (schema?.widget === 'list') {
        const change = { path: [], schema, before: conflict.base as Json, after: value as Json };
        return describeField(change) || 'as it was';
      }
      return isParent && typeof value === 'string'
        ? nameOfRecord(doc, { table, id: value })
        : valueText(value);
    });
  }
  const holding = (json: unknown): Doc =>
    applyEdits(doc, [{ table, id, after: recordFrom(kind.format, conflict, json) }]);
  const name = nameOfRecord(holding(conflict.ours ?? conflict.theirs), conflict);
  return bothSides(name, (side) => {
    const [value, other] = [conflict[side], conflict[otherSide(side)]];
    if (value === undefined) return 'deleted';
    const [before, after] = [holding(conflict.base ?? other), holding(value)];
    if (isTerrainRecord(conflict)) {
      const size = sizeText(value as Terrain);
      return sameValue(value, conflict.base)
        ? `sculpted or painted at ${size}`
        : `remade at ${size}`;
    }
    if (table === 'wires') {
      const name = nameOfRecord(after, conflict);
      const { from, to } = value as Wire;
      const isAmbiguous = other !== undefined && name === nameOfRecord(holding(other), conflict);
      return isAmbiguous ? `${name}, between the nodes ${from} and ${to}` : name;
    }
    const phrases = describeRecordChange({ ...kind, before, after }, conflict);
    if (conflict.oldId) phrases.unshift(`id changed from "${conflict.oldId}" to "${id}"`);
    return phrases.join(', ') || (isDeletion(conflict) ? 'kept, and newly used' : valueText(value));
  });
}

/** Several places that were contested together. Each side is told by what choosing it would change. */
function wordTogether(kind: FileKind, doc: Doc, conflict: Conflict, title: string): Wording {
  const places = placesOf(conflict);
  const outcomes = { ours: doc, theirs: applyPatches(kind.format, doc, places) };
  const records = [...groupedBy(places, keyOf).values()];
  return bothSides(title.replace(/\.$/, ''), (side) => {
    const [before, after] = [outcomes[otherSide(side)], outcomes[side]];
    const phrases = records.flatMap((fields) => {
      const [ref] = fields;
      if (recordAt(after, ref) === undefined)
        return recordAt(before, ref) === undefined ? [] : `no ${nameOfRecord(before, ref)}`;
      const name = nameOfRecord(after, ref);
      if (recordAt(before, ref) === undefined || ref.table === 'wires') return name;
      if (!ref.path?.length) return name + (predicateOf({ ...kind, before, after }, ref) ?? '');
      return `${name}: ${fields.map((place) => wordField(kind, after, place)).join(', ')}`;
    });
    const more = phrases.length - MAX_PHRASES;
    return more > 1
      ? `${phrases.slice(0, MAX_PHRASES).join('; ')}; ${more} more`
      : phrases.join('; ');
  });
}

function wordField(kind: FileKind, doc: Doc, place: Place): string {
  const { table, path = [] } = place;
  const value = valueOrDefault(kind, doc, place);
  if (table === 'entities' && sameValue(path, ['parent']))
    return value ? `under ${nameOfRecord(doc, { table, id: String(value) })}` : 'no parent';
  if (table === 'graphNodes' && sameValue(path, ['next']))
    return `linked to ${listText(value as string[]) || 'nothing'}`;
  return `${fieldName(path)} ${valueText(value)}`;
}

function valueOrDefault(kind: FileKind, doc: Doc, place: Place): unknown {
  const scope = { kind: checkedKindOf(kind), doc, catalog: kind.catalog };
  return valueIn(doc, place) ?? schemaAt(scope, place)?.default;
}

/** A property of a whole graph, which each of its nodes holds. */
const isGraphWide = ({ table, path, also }: Conflict): boolean =>
  table === 'graphNodes' && !!also && also.every((place) => sameValue(place.path, path));

function wordGround({ format }: FileKind, level: Level, conflicts: readonly Conflict[]): Wording {
  const chunks = conflicts.map((conflict) => ({
    ...conflict,
    ...packedValues<Chunk>(format, conflict),
  }));
  const measure = (side: Side): ReturnType<typeof measureSamples> =>
    measureSamples(
      gridOf(level)!,
      chunks.map((each) => ({
        table: each.table,
        id: each.id,
        before: each.base,
        after: each[side],
      })),
    );
  const [x, z] = measure('theirs').centre;
  return bothSides(`${subjectOfChunk(level, chunks[0])} around ${placeText(x, z)}`, (side) =>
    describeSamples(chunks[0].table, measure(side)),
  );
}
