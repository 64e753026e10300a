import type { TSchema } from '@sinclair/typebox';
import { commonFields } from '../../model/components/componentType';
import { InputError } from '../../base/errors';
import { ID_PATTERN } from '../../base/ids';
import { lineageOf, withEntities } from '../../model/level/entities';
import type { Entity } from '../../model/components/entity';
import { Vector3 } from '../../model/config/fields';
import { emptyLevel, levelFormat, type Level } from '../../model/level/level';
import { idsIn, thingTransform, type Thing } from '../things/things';
import { centreOf, roundVec3, subtract, type Vec3 } from '../../base/math/transform';
import type { Catalog } from '../../model/catalog/catalog';
import { applyEdits, ROOT, type Edit } from '../../records/change';
import { fitsSchema } from '../../records/fits';
import { isObject, type Json } from '../../records/json';
import { readJson } from '../../records/readJson';
import { writeDocument } from '../../records/writeDocument';
import { groundHeight } from '../../scene/terrain/ground';
import { excerpt, insertCopies, type Insertion } from './copies';
import { underParent } from './hierarchy';
import { THING_TABLES, thingsOf, topmost } from './selection';
import { snapped } from './snapping';

/** A clip is a level's text with one more key: the point on the ground that lands under the pointer. */
const ORIGIN = 'origin';

const positionsOf = (level: Level, things: readonly Thing[]): Vec3[] =>
  topmost(level, things).map((thing) => thingTransform(level, thing).position);

/** The things as text for the clipboard. Those whose parent stays behind get their place in the world. */
export function writeClip(level: Level, things: readonly Thing[]): string {
  const detached = idsIn(topmost(level, things), 'entities').map(
    (id) => [id, underParent(level, id, undefined)] as const,
  );
  const clip = withEntities(excerpt(level, things), detached);
  const [x, , z] = centreOf(positionsOf(level, things));
  const root = clip.root.set(ORIGIN, roundVec3([x, groundHeight(level, x, z), z]));
  return writeDocument(levelFormat, { ...clip, root });
}

const COMPONENT = { type: 'object', properties: commonFields } as unknown as TSchema;

const hasSoundComponents = ({ components = {} }: Entity): boolean =>
  Object.entries(components).every(
    ([id, component]) =>
      ID_PATTERN.test(id) && (component === null || fitsSchema(COMPONENT, component)),
  );

function readRecord(table: string, id: string, record: Json | undefined): Edit {
  const { schema, packing } = levelFormat.sections.get(table)!;
  if (
    !fitsSchema(schema, record) ||
    (table === 'entities' && !hasSoundComponents(record as Entity))
  )
    throw new InputError(`"${id}" in the clipboard's "${table}" is not valid.`);
  return { table, id, after: packing ? packing.decode(record!) : record };
}

/** The things in a clip or in any level's text. `undefined` for text that is neither. */
export function readClip(text: string): Level | undefined {
  if (!/"(entities|graphNodes|doodads)"\s*:\s*\{/.test(text)) return undefined;
  const json = readJson(text);
  if (!isObject(json)) return undefined;
  if (typeof json.format === 'number' && json.format > levelFormat.version)
    throw new InputError('The clipboard holds things from a newer version of Hillfort.');
  const edits = THING_TABLES.flatMap((table) =>
    Object.entries(isObject(json[table]) ? json[table] : {}).map(([id, record]) =>
      readRecord(table, id, record),
    ),
  );
  const clip = applyEdits(emptyLevel, [...edits, { table: ROOT, id: ORIGIN, after: json[ORIGIN] }]);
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
  const positions = positionsOf(
    clip,
    THING_TABLES.flatMap((table) => thingsOf(clip, table)),
  );
  const [x, , z] = centreOf(positions);
  return [x, positions.reduce((lowest, [, y]) => Math.min(lowest, y), Infinity), z];
}

/** Adds a clip's things around `at`, or where they were. With `grid`, they move by whole steps. */
export function paste(
  level: Level,
  clip: Level,
  catalog: Catalog,
  at?: Vec3,
  grid?: number,
): Insertion {
  const [x, y, z] = at ? subtract(at, originOf(clip)) : [0, 0, 0];
  const offset: Vec3 = grid ? [snapped(x, grid), y, snapped(z, grid)] : [x, y, z];
  return insertCopies(level, clip, catalog, offset);
}
