import { liftedByGround } from '../../scene/entities/placement';
import type { Level } from '../../model/level/level';
import type { Thing, ThingKind } from './things';
import { withTransform, type Transform, type Vec3 } from '../../base/math/transform';
import { memoized } from '../../base/memo';
import type { Doodad, DoodadCell } from '../../model/doodads/cell';
import {
  cellIdAt,
  doodadTransform,
  withDoodadsAdded,
  withDoodadsRemoved,
} from '../../scene/doodads/doodads';

/** A doodad has no id of its own, so it is known by its cell, place and kind. */
const idFor = (cellId: string, { x, z, kind }: Doodad): string => `${cellId}/${x}/${z}/${kind}`;
const cellOf = (id: string): string => id.slice(0, id.indexOf('/'));

export const doodadThing = (cellId: string, doodad: Doodad): Thing =>
  `doodads/${idFor(cellId, doodad)}`;

const indexOf = memoized(
  (cell: DoodadCell) => new Map([...cell].map((doodad) => [idFor('', doodad), doodad])),
);

export function findDoodad(level: Level, id: string): Doodad | undefined {
  const cellId = cellOf(id);
  const cell = level.doodads.get(cellId);
  return cell && indexOf(cell).get(id.slice(cellId.length));
}

/** A doodad as it must be stored to stand at `world`. Its scale stays uniform. */
export function doodadPlacedAt(level: Level, doodad: Doodad, world: Transform): Doodad {
  const { x, y, z, pitch, yaw, roll, scale } = doodad;
  const old = {
    position: [x, y, z] as Vec3,
    rotation: [pitch, yaw, roll] as Vec3,
    scale: [scale, scale, scale] as Vec3,
  };
  const {
    position,
    rotation,
    scale: scales,
  } = withTransform(old, liftedByGround(level, world, -1));
  return {
    ...doodad,
    x: position[0],
    y: position[1],
    z: position[2],
    pitch: rotation[0],
    yaw: rotation[1],
    roll: rotation[2],
    scale: scales.find((value) => value !== scale) ?? scale,
    source: '',
  };
}

function remove(level: Level, ids: readonly string[]): Level {
  // Each id takes one doodad, even where two of a kind stand on the same spot.
  const remaining = new Set(ids);
  return withDoodadsRemoved(level, ids.map(cellOf), (doodad, cellId) =>
    remaining.delete(idFor(cellId, doodad)),
  );
}

/** Changes some doodads, and says what they are called afterwards. A fill no longer counts them as its own. */
export function withDoodadsChanged(
  level: Level,
  ids: readonly string[],
  change: (doodad: Doodad) => Doodad,
): { level: Level; things: Thing[] } {
  const changed = ids.map((id) => ({ ...change(findDoodad(level, id)!), source: '' }));
  return {
    level: withDoodadsAdded(remove(level, ids), changed),
    things: changed.map((doodad) => doodadThing(cellIdAt(doodad.x, doodad.z), doodad)),
  };
}

export const doodadThings: ThingKind = {
  table: 'doodads',
  exists: (level, id) => findDoodad(level, id) !== undefined,
  name: (level, id) => findDoodad(level, id)!.kind,
  transform: (level, id) => doodadTransform(level, findDoodad(level, id)!),
  remove,
  move(level, transforms) {
    const moved = [...transforms].map(([id, world]) =>
      doodadPlacedAt(level, findDoodad(level, id)!, world),
    );
    return withDoodadsAdded(remove(level, [...transforms.keys()]), moved);
  },
  idAfterMove(level, id, world) {
    const moved = doodadPlacedAt(level, findDoodad(level, id)!, world);
    return idFor(cellIdAt(moved.x, moved.z), moved);
  },
};
