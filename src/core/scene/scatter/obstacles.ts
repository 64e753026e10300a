import { isPieceId } from '../../base/ids';
import { overlap, type MapBounds, type MapPoint } from '../../base/math/plane';
import { compose, times, transformPoint, type Vec3 } from '../../base/math/transform';
import { memoized } from '../../base/memo';
import { collider } from '../../model/components/builtIn/collider';
import { patrol } from '../../model/components/builtIn/patrol';
import { perception } from '../../model/components/builtIn/perception';
import { rigidBody } from '../../model/components/builtIn/rigidBody';
import { solid } from '../../model/components/builtIn/solid';
import { wallKind } from '../../model/graphs/kinds';
import { isRowKind, rowKind } from '../../model/graphs/rowKind';
import { chunkId, HEIGHTS } from '../../model/heightfield/channel';
import { chunksIn, gridOf } from '../../model/heightfield/grid';
import { regionCovering } from '../../model/heightfield/samples';
import { TableIndex } from '../../records/tableIndex';
import { cellIdsIn } from '../doodads/doodads';
import { isPrimitive, shapeGeometryOf } from '../entities/collisionShapes';
import type { SceneEntity } from '../entities/sceneEntity';
import { courseIndexOf } from '../graphs/courseIndex';
import { graphFields } from '../graphs/graphs';
import type { Stretch } from '../graphs/stretch';
import type { SceneGraph } from '../links/sceneGraph';
import { rowLine } from '../rows/rowLine';
import { boxFootprint, lineFootprint, type Footprint } from './footprint';
import type { Land } from './land';

/** The fields of a rule that keep it clear of something with a footprint. */
export const CLEARANCES = ['roadDistance', 'rowDistance', 'buildingDistance'] as const;
export type Clearance = (typeof CLEARANCES)[number];

const MOVING: readonly string[] = [rigidBody.type, patrol.type, perception.type];
/** A building wider than this many metres is looked at everywhere, and not filed by cell. */
const VAST = 256;
const EVERYWHERE = '';

/** A mesh collider's size is in a model's file, which the Scene does not read, so it counts as a point. */
const footprintsOfEntity = memoized((entity: SceneEntity): readonly Footprint[] => {
  const { archetype } = entity;
  // The pieces of a row are kept clear of as that row.
  if (isPieceId(entity.id) || archetype.mayHave(({ type = '' }) => MOVING.includes(type)))
    return [];
  const solids = archetype.ofType(solid).filter(({ fields }) => fields.operation !== 'subtract');
  return [
    ...solids.map(({ fields: { size }, transform }) => {
      const world = compose(entity.world, transform);
      const half = times(size, world.scale).map((side) => side / 2) as Vec3;
      return boxFootprint(transformPoint(world, [0, size[1] / 2, 0]), world.quaternion, half);
    }),
    ...archetype.ofType(collider).map(({ fields, transform }) => {
      const { position, quaternion, scale } = compose(entity.world, transform);
      if (!isPrimitive(fields)) return boxFootprint(position, quaternion, [0, 0, 0]);
      const shape = shapeGeometryOf(fields, scale);
      if (shape.type === 'box') return boxFootprint(position, quaternion, shape.halfExtents);
      const halfHeight = shape.type === 'sphere' ? 0 : shape.halfHeight;
      return boxFootprint(position, quaternion, [0, halfHeight, 0], shape.radius);
    }),
  ];
});

const cellsUnder = ({ minX, minZ, maxX, maxZ }: MapBounds): string[] =>
  cellIdsIn(minX, minZ, maxX, maxZ);

const isFiled = ({ minX, minZ, maxX, maxZ }: MapBounds): boolean =>
  maxX - minX <= VAST && maxZ - minZ <= VAST && Math.abs(minX) + Math.abs(minZ) < 2 ** 40;

const cellsOf = memoized((footprints: readonly Footprint[]): string[] => [
  ...new Set(
    footprints.flatMap(({ bounds }) => (isFiled(bounds) ? cellsUnder(bounds) : EVERYWHERE)),
  ),
]);

const buildingsByCell = new TableIndex<SceneEntity>((entity) =>
  cellsOf(footprintsOfEntity(entity)),
);

const laidOut = new WeakMap<SceneGraph, readonly Footprint[]>();

function layOut({ level }: Land, graph: SceneGraph): Footprint[] {
  const isWall = graph.kind === wallKind.kind;
  const radius = isWall ? graphFields(level, graph, wallKind).thickness / 2 : 0;
  const style = isWall ? { curved: false, offset: 0 } : graphFields(level, graph, rowKind);
  return graph.links.flatMap((link) => {
    const points = rowLine(level.graphNodes, link, style).map(([x, , z]): MapPoint => [x, z]);
    return points.slice(1).map((point, at) => lineFootprint(points[at], point, radius));
  });
}

function footprintsOfGraph(land: Land, graph: SceneGraph): readonly Footprint[] {
  if (!laidOut.has(graph)) laidOut.set(graph, layOut(land, graph));
  return laidOut.get(graph)!;
}

const graphsFor = ({ graphs, catalog }: Land, clearance: Clearance): SceneGraph[] =>
  graphs.filter(({ kind }) =>
    clearance === 'rowDistance' ? isRowKind(catalog.config, kind) : kind === wallKind.kind,
  );

const graphsByCell = memoized(
  (_: readonly SceneGraph[]) => new Map<Clearance, Map<string, SceneGraph[]>>(),
);

function linesNear(land: Land, clearance: Clearance, area: MapBounds): Footprint[] {
  const indexes = graphsByCell(land.graphs);
  if (!indexes.has(clearance)) {
    const index = new Map<string, SceneGraph[]>();
    for (const graph of graphsFor(land, clearance))
      for (const cell of cellsOf(footprintsOfGraph(land, graph)))
        if (!index.get(cell)?.push(graph)) index.set(cell, [graph]);
    indexes.set(clearance, index);
  }
  const near = [EVERYWHERE, ...cellsUnder(area)].flatMap(
    (cell) => indexes.get(clearance)!.get(cell) ?? [],
  );
  return [...new Set(near)].flatMap((graph) => footprintsOfGraph(land, graph));
}

const footprintOfStretch = memoized(({ from, to }: Stretch): Footprint =>
  lineFootprint([from.x, from.z], [to.x, to.z], Math.max(from.halfWidth, to.halfWidth)),
);

function roadsNear({ level }: Land, area: MapBounds): Footprint[] {
  const { byChunk } = courseIndexOf(level);
  const stretches = chunksIn(regionCovering(gridOf(level)!, area)).flatMap(
    (place) => byChunk.get(chunkId(HEIGHTS, place)) ?? [],
  );
  return [...new Set(stretches)].filter(({ isRiver }) => !isRiver).map(footprintOfStretch);
}

function entitiesNear({ entities }: Land, area: MapBounds): Footprint[] {
  const ids = [EVERYWHERE, ...cellsUnder(area)].flatMap((cell) => [
    ...buildingsByCell.find(entities, cell),
  ]);
  return [...new Set(ids)].flatMap((id) => footprintsOfEntity(entities.get(id)!));
}

/** The footprints of the roads, rows or buildings that reach into an area. */
export function obstaclesIn(land: Land, clearance: Clearance, area: MapBounds): Footprint[] {
  const near =
    clearance === 'roadDistance'
      ? roadsNear(land, area)
      : linesNear(land, clearance, area).concat(
          clearance === 'buildingDistance' ? entitiesNear(land, area) : [],
        );
  return near.filter(({ bounds }) => overlap(bounds, area));
}

function graphsOnlyIn(land: Land, other: Land, clearance: Clearance): SceneGraph[] {
  if (land.graphs === other.graphs) return [];
  const shared = new Set(other.graphs);
  return graphsFor(land, clearance).filter((graph) => !shared.has(graph));
}

/** The boxes around the footprints that only one version has. Roads change the ground, and count there. */
export function changedObstacles(before: Land, after: Land, clearance: Clearance): MapBounds[] {
  if (clearance === 'roadDistance') return [];
  const edits =
    clearance === 'buildingDistance' ? before.entities.diff(after.entities, Object.is) : [];
  const renewed = (land: Land, other: Land): Map<string, Footprint> => {
    const footprints = [
      ...graphsOnlyIn(land, other, clearance).flatMap((graph) => footprintsOfGraph(land, graph)),
      ...edits.flatMap(({ id }) => land.entities.get(id) ?? []).flatMap(footprintsOfEntity),
    ];
    // What only rose or sank with the ground covers the same.
    return new Map(footprints.map((footprint) => [JSON.stringify(footprint), footprint]));
  };
  const [old, current] = [renewed(before, after), renewed(after, before)];
  return [...old, ...current].flatMap(([key, { bounds }]) =>
    old.has(key) && current.has(key) ? [] : bounds,
  );
}
