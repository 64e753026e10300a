import { isIdPath } from '../../base/ids';
import type { MapPoint } from '../../base/math/plane';
import {
  cellIdAt,
  doodadStandingAt,
  doodadTransform,
  withDoodadsAdded,
  withDoodadsRemoved,
} from '../../scene/doodads/doodads';
import { liftedByGround } from '../../scene/entities/placement';
import { layerOfDoodadKind, withKindsInLayer } from '../../model/level/layerMembers';
import type { Level } from '../../model/level/level';
import { ruleOfCell } from '../../scene/scatter/ruleCells';
import { withSpotsErased } from '../scatter/erasing';
import type { ThingKind } from './thingKind';
import type { Thing } from './things';
import type { Transform } from '../../base/math/transform';
import { memoized } from '../../base/memo';
import type { Doodad, DoodadCell } from '../../model/doodads/cell';
import { editedByHand } from '../../model/doodads/identity';
import { round4 } from '../../base/math/scalar';
import { clearedAt } from '../../scene/graphs/courses';
import { groundHeight } from '../../scene/terrain/ground';

const TABLE = 'doodads';

/** A doodad has no id of its own, so it is known by its cell, place and kind. */
const idFor = (cellId: string, { x, z, kind }: Doodad): string => `${cellId}/${x}/${z}/${kind}`;
const cellOf = (id: string): string => id.slice(0, id.indexOf('/'));

export const doodadThing = (cellId: string, doodad: Doodad): Thing =>
  `${TABLE}/${idFor(cellId, doodad)}`;

/** The ids of the doodads among some things. */
export const doodadIds = (things: readonly Thing[]): string[] =>
  things
    .filter((thing) => thing.startsWith(`${TABLE}/`))
    .map((thing) => thing.slice(TABLE.length + 1));

/** The scatter rule that grew a doodad, unless it is stored. */
export const ruleOfDoodad = (id: string): string | undefined => ruleOfCell(cellOf(id));

const indexOf = memoized(
  (cell: DoodadCell) => new Map([...cell].map((doodad) => [idFor('', doodad), doodad])),
);

export function findDoodad(level: Level, id: string): Doodad | undefined {
  const cellId = cellOf(id);
  const cell = level.doodads.get(cellId);
  return cell && indexOf(cell).get(id.slice(cellId.length));
}

/** A doodad that is moved by hand to `world`. Scaling along any one axis scales all of it. */
function movedByHand(level: Level, doodad: Doodad, world: Transform): Doodad {
  const size = world.scale.find((each) => Math.abs(each - doodad.scale) > 1e-7) ?? doodad.scale;
  const stored = liftedByGround(level, { ...world, scale: [size, size, size] }, -1);
  return editedByHand(doodad, doodadStandingAt(doodad, stored));
}

function remove(level: Level, ids: readonly string[]): Level {
  // Each id takes one doodad, even where two of a kind stand on the same spot.
  const remaining = new Set(ids);
  const spots = ids.map((id) => {
    const [cellId, x, z] = id.split('/');
    return { cellId, spot: [Number(x), Number(z)] as MapPoint };
  });
  return withDoodadsRemoved(withSpotsErased(level, spots), ids.map(cellOf), (doodad, cellId) =>
    remaining.delete(idFor(cellId, doodad)),
  );
}

/** Changes some doodads, and says what they are called afterwards. A fill no longer counts them as its own. */
export function withDoodadsChanged(
  level: Level,
  ids: readonly string[],
  change: (doodad: Doodad) => Doodad,
): { level: Level; things: Thing[] } {
  const changed = ids
    .map((id) => findDoodad(level, id)!)
    .map((old) => editedByHand(old, change(old)));
  return {
    level: withDoodadsAdded(remove(level, ids), changed),
    things: changed.map((doodad) => doodadThing(cellIdAt(doodad.x, doodad.z), doodad)),
  };
}

export const doodadThings: ThingKind = {
  table: TABLE,
  noun: 'a doodad',
  plural: 'doodads',
  numerous: true,

  find: (level, includes) =>
    [...level.doodads].flatMap(([cellId, cell]) =>
      // Those of a prefab instance are picked with it.
      (isIdPath(cellId) ? [] : [...cell])
        .filter(
          ({ x, y, z }) =>
            includes([x, y + groundHeight(level, x, z), z]) && !clearedAt(level, x, z),
        )
        .map((doodad) => doodadThing(cellId, doodad)),
    ),
  exists: (level, id) => findDoodad(level, id) !== undefined,
  name: (level, id) => findDoodad(level, id)!.kind,
  typeOf: (level, id) => findDoodad(level, id)!.kind,
  definition: (level, id) => ({ kind: 'doodad', name: findDoodad(level, id)!.kind }),

  layerOf(level, id) {
    const doodad = findDoodad(level, id);
    return doodad && layerOfDoodadKind(level.editorLayers, doodad.kind);
  },
  moveToLayer: (level, ids, layer) =>
    withKindsInLayer(level, [...new Set(ids.map((id) => findDoodad(level, id)!.kind))], layer),

  locate(level, id) {
    const rule = ruleOfDoodad(id);
    if (rule !== undefined) return { table: 'scatterRules', id: rule };
    const cellId = cellOf(id);
    const cell = [...(level.doodads.get(cellId) ?? [])];
    const index = cell.findIndex((doodad) => idFor(cellId, doodad) === id);
    return { table: TABLE, id: cellId, path: [index] };
  },
  at(level, { table, id, path: [index] = [] }) {
    const cell = table === TABLE ? level.doodads.get(id) : undefined;
    const isListed = cell && typeof index === 'number' && index < cell.size;
    return isListed ? doodadThing(id, cell.at(index)) : undefined;
  },

  transform: (level, id) => doodadTransform(level, findDoodad(level, id)!),
  footing: () => groundHeight,
  remove,
  move(level, transforms) {
    const moved = [...transforms].map(([id, world]) =>
      movedByHand(level, findDoodad(level, id)!, world),
    );
    return withDoodadsAdded(remove(level, [...transforms.keys()]), moved);
  },
  idAfterMove(level, id, world) {
    const moved = movedByHand(level, findDoodad(level, id)!, world);
    return idFor(cellIdAt(moved.x, moved.z), moved);
  },

  extract: (level, ids, excerpt) =>
    withDoodadsAdded(
      excerpt,
      ids.map((id) => findDoodad(level, id)!),
    ),
  insert(level, { source, offset, isMove }) {
    const doodads = [...source.doodads].flatMap(([, cell]) =>
      [...cell].map((doodad) => {
        const [x, z] = [round4(doodad.x + offset[0]), round4(doodad.z + offset[2])];
        const isBack = isMove && x === doodad.x && z === doodad.z;
        return isBack ? doodad : { ...doodad, x, z, source: '' };
      }),
    );
    return {
      level: withDoodadsAdded(level, doodads),
      things: doodads.map((doodad) => doodadThing(cellIdAt(doodad.x, doodad.z), doodad)),
    };
  },
};
