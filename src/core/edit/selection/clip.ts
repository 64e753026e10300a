import { InputError } from '../../base/errors';
import type { Catalog } from '../../model/catalog/catalog';
import { lineageOf } from '../../model/level/entities';
import { Vector3 } from '../../model/config/fields';
import { emptyLevel, levelFormat, type Level } from '../../model/level/level';
import { centreOf, roundVec3, subtract, type Vec3 } from '../../base/math/transform';
import { applyEdits, ROOT, type Edit } from '../../records/change';
import { fitsSchema } from '../../records/fits';
import { isObject, type Json } from '../../records/json';
import { readJson } from '../../records/readJson';
import { writeDocument } from '../../records/writeDocument';
import { groundHeight } from '../../scene/terrain/ground';
import { spareLocked, withParents } from '../things/family';
import type { Insertion } from '../things/thingKind';
import { thingExists, thingTransform, withoutThings, type Thing } from '../things/things';
import { insertCopies, storedExcerpt } from './copies';
import { instancesOfThing } from './reach';
import { THING_TABLES, thingsOf, topmost } from './selection';
import { snapped } from './snapping';
import {
  CutTies,
  isUsableRecord,
  tiesBetween,
  withParentsRestored,
  withReferencesRestored,
} from './cutTies';

/** A clip is a level's text with one more key: the point on the ground that lands under the pointer. */
const ORIGIN = 'origin';
/** After a cut it has another, which holds `CutTies`. */
const CUT = 'cut';

const positionsOf = (level: Level, things: readonly Thing[]): Vec3[] =>
  topmost(level, things).map((thing) => thingTransform(level, thing).position);

const allThingsIn = (clip: Level): Thing[] =>
  THING_TABLES.flatMap((table) => thingsOf(clip, table));

const detached = (level: Level, things: readonly Thing[]): Level =>
  withParents(
    level,
    topmost(level, things).map((thing) => [thing, undefined]),
  );

/** The things as text for the clipboard. Those whose parent stays behind get their place in the world. */
export function writeClip(
  level: Level,
  things: readonly Thing[],
  catalog: Catalog,
  ties?: CutTies,
): string {
  const clip = storedExcerpt(detached(level, things), things, catalog);
  const [x, , z] = centreOf(positionsOf(level, things));
  const root = clip.root.set(ORIGIN, roundVec3([x, groundHeight(level, x, z), z])).set(CUT, ties);
  return writeDocument(levelFormat, { ...clip, root });
}

/** The level without the things, and the text that brings them back. Locked children stay behind. */
export function cut(
  level: Level,
  things: readonly Thing[],
  catalog: Catalog,
  locked: ReadonlySet<Thing> = new Set(),
): { level: Level; text: string; spared: Thing[] } {
  const { level: freed, spared } = spareLocked(level, things, locked);
  const rest = withoutThings(freed, things, catalog);
  const ties = {
    references: tiesBetween(freed, rest),
    parents: tiesBetween(level, detached(freed, things)),
  };
  // A part of a prefab instance is pasted as a new entity, which nothing refers to.
  const isMove = topmost(level, things).every((thing) => instancesOfThing(thing).length === 0);
  return {
    level: rest,
    text: writeClip(freed, things, catalog, isMove ? ties : undefined),
    spared,
  };
}

function readRecord(table: string, id: string, record: Json | undefined): Edit {
  if (!isUsableRecord({ table, id }, record))
    throw new InputError(`"${id}" in the clipboard's "${table}" is not valid.`);
  const { packing } = levelFormat.sections.get(table)!;
  return { table, id, after: packing ? packing.decode(record!) : record };
}

/** The things in a clip or in any level's text. `undefined` for text that is neither. */
export function readClip(text: string): Level | undefined {
  if (!new RegExp(`"(${THING_TABLES.join('|')})"\\s*:\\s*\\{`).test(text)) return undefined;
  const json = readJson(text);
  if (!isObject(json)) return undefined;
  if (typeof json.format === 'number' && json.format > levelFormat.version)
    throw new InputError('The clipboard holds things from a newer version of Hillfort.');
  const edits = THING_TABLES.flatMap((table) =>
    Object.entries(isObject(json[table]) ? json[table] : {}).map(([id, record]) =>
      readRecord(table, id, record),
    ),
  );
  const extras = [ORIGIN, CUT].map((id) => ({ table: ROOT, id, after: json[id] }));
  const clip = applyEdits(emptyLevel, [...edits, ...extras]);
  for (const [id] of clip.entities) {
    const { parent } = clip.entities.get(lineageOf(clip, id).at(-1)!)!;
    if (parent !== undefined && clip.entities.has(parent))
      throw new InputError(`The parents of "${id}" in the clipboard form a cycle.`);
  }
  return clip;
}

function originOf(clip: Level): Vec3 {
  const origin = clip.root.get(ORIGIN);
  if (fitsSchema(Vector3(), origin)) return origin as Vec3;
  const positions = positionsOf(clip, allThingsIn(clip));
  const [x, , z] = centreOf(positions);
  return [x, positions.reduce((lowest, [, y]) => Math.min(lowest, y), Infinity), z];
}

/** A cut can be pasted as a move only while the level has none of its things. After that it is copied. */
function tiesToRestore(level: Level, clip: Level): CutTies | undefined {
  const ties = clip.root.get(CUT);
  if (!fitsSchema(CutTies, ties)) return undefined;
  return allThingsIn(clip).some((thing) => thingExists(level, thing))
    ? undefined
    : (ties as CutTies);
}

/**
 * Adds a clip's things around `at`, or where they were. With `grid`, they move by whole steps.
 * What was cut gets back its ids and the references to it and, in place, its parent.
 */
export function paste(
  level: Level,
  clip: Level,
  catalog: Catalog,
  at?: Vec3,
  grid?: number,
): Insertion {
  const [x, y, z] = at ? subtract(at, originOf(clip)) : [0, 0, 0];
  const offset: Vec3 = grid ? [snapped(x, grid), y, snapped(z, grid)] : [x, y, z];
  const ties = tiesToRestore(level, clip);
  const pasted = insertCopies(level, clip, catalog, offset, ties !== undefined);
  if (!ties) return pasted;
  const linked = withReferencesRestored(pasted.level, ties.references ?? [], catalog);
  return { ...pasted, level: at ? linked : withParentsRestored(linked, ties.parents ?? []) };
}
