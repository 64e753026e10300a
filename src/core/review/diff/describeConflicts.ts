import { DoodadCell } from '../../model/doodads/cell';
import { clustersOf } from './clusters';
import { nameOfRecord } from './names';
import { fieldName, placeText, valueText } from './phrases';
import { describeSamples, measureSamples, subjectOfChunk } from './samples';
import { describeRecordChange } from './recordEntries';
import { sizeText } from './terrainEntries';
import { InputError } from '../../base/errors';
import type { Level } from '../../model/level/level';
import { applyEdits, type Doc, type RecordRef } from '../../records/change';
import type { Conflict } from '../../records/conflicts';
import { sameValue } from '../../records/json';
import type { Chunk } from '../../model/terrain/chunk';
import { gridOf } from '../../model/heightfield/grid';
import type { Terrain } from '../../model/terrain/sections';
import { compareText } from '../../base/text';
import type { FileKind } from '../merge/links';
import { isTerrainRecord } from '../merge/mergeRecords';
import { isChunk } from '../merge/mergeTerrain';
import { recordFrom } from '../merge/patches';
import { canTakeBoth, conflictsOf, isDeletion, packedValues } from '../merge/resolve';
import type { Side } from '../merge/sides';

interface Wording extends Readonly<Record<Side, string>> {
  readonly title: string;
}

/** One decision for a person to make. Conflicts over neighbouring chunks make one. */
export interface Decision extends Wording {
  /** In the `conflicts` table. */
  readonly ids: readonly string[];
  readonly about: RecordRef;
  readonly canTakeBoth: boolean;
}

type Listed = RecordRef & { readonly key: string; readonly conflict: Conflict };

export function describeConflicts(kind: FileKind, doc: Doc): Decision[] {
  const all: Listed[] = conflictsOf(doc)
    .sorted()
    .map(([key, conflict]) => ({ key, conflict, table: conflict.table, id: conflict.id }));
  const isGround = (one: Listed): boolean => isChunk(one) && gridOf(doc as Level) !== undefined;
  const groups = [
    ...all.filter((one) => !isGround(one)).map((one) => [one]),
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
            : word(kind, doc, conflicts[0]),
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

const bothSides = (title: string, describe: (side: Side) => string): Wording => ({
  title,
  ours: describe('ours'),
  theirs: describe('theirs'),
});

function word(kind: FileKind, doc: Doc, conflict: Conflict): Wording {
  const { table, id, path = [] } = conflict;
  if (!Object.hasOwn(doc, table)) throw new InputError('There is no such table.');
  if (table === 'doodads') return wordDoodad(kind, conflict);
  if (path.length > 0) {
    const name = nameOfRecord(doc, conflict);
    const isParent = table === 'entities' && sameValue(path, ['parent']);
    return bothSides(`${name}: ${fieldName(path)}`, (side) => {
      const value = conflict[side];
      return isParent && typeof value === 'string'
        ? nameOfRecord(doc, { table, id: value })
        : valueText(value);
    });
  }
  const holding = (json: unknown): Doc =>
    applyEdits(doc, [{ table, id, after: recordFrom(kind.format, conflict, json) }]);
  const name = nameOfRecord(holding(conflict.ours ?? conflict.theirs), conflict);
  return bothSides(name, (side) => {
    const [value, other] = [conflict[side], conflict[side === 'ours' ? 'theirs' : 'ours']];
    if (value === undefined) return 'deleted';
    const [before, after] = [holding(conflict.base ?? other), holding(value)];
    if (isTerrainRecord(conflict)) {
      const size = sizeText(value as Terrain);
      return sameValue(value, conflict.base)
        ? `sculpted or painted at ${size}`
        : `remade at ${size}`;
    }
    if (table === 'wires') return nameOfRecord(after, conflict);
    const phrases = describeRecordChange({ ...kind, before, after }, conflict);
    return phrases.join(', ') || (isDeletion(conflict) ? 'kept, and newly used' : valueText(value));
  });
}

function wordDoodad({ format }: FileKind, conflict: Conflict): Wording {
  const cells = packedValues<DoodadCell>(format, conflict);
  const [base] = cells.base ?? DoodadCell.EMPTY;
  if (!base) throw new InputError('The conflict does not say which doodad it is about.');
  return bothSides(`${base.kind} at ${placeText(base.x, base.z)}`, (side) => {
    const [doodad] = cells[side] ?? DoodadCell.EMPTY;
    if (!doodad) return 'deleted';
    const moved = doodad.x !== base.x || doodad.z !== base.z;
    return moved ? `moved to ${placeText(doodad.x, doodad.z)}` : 'turned, scaled or lifted';
  });
}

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
