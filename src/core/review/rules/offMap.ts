import { add, IDENTITY, type Vec3 } from '../../base/math/transform';
import { STRIDE, type DoodadCell } from '../../model/doodads/cell';
import { withDoodadsRemoved } from '../../scene/doodads/doodads';
import { kindOfNode } from '../../model/graphs/graphNode';
import type { Level } from '../../model/level/level';
import { moveThings, thingOf, thingTransform } from '../../edit/things/things';
import { clamp } from '../../base/math/scalar';
import { gridOf, xOf, zOf, type Grid } from '../../model/heightfield/grid';
import { SceneEntity } from '../../scene/entities/sceneEntity';
import { groundHeight } from '../../scene/terrain/ground';
import { count } from '../../base/words';
import { levelFix } from './fixes';
import type { Finding, Rule } from './rule';
import type { EntityCheck, RecordCheck } from './survey';

/** Stored positions are rounded. */
const TOLERANCE = 0.01;
/** Water, roads and rivers may well run off the edge. */
const WALKED_KINDS = ['patrol', 'wall'];

const nearestX = (grid: Grid, x: number): number =>
  clamp(x, xOf(grid, 0), xOf(grid, grid.width - 1));
const nearestZ = (grid: Grid, z: number): number =>
  clamp(z, zOf(grid, 0), zOf(grid, grid.depth - 1));
const isOff = (grid: Grid, x: number, z: number): boolean =>
  Math.abs(x - nearestX(grid, x)) > TOLERANCE || Math.abs(z - nearestZ(grid, z)) > TOLERANCE;

/** Groups, lights and cameras belong wherever they are put. */
const needsGround = ({ record, archetype }: SceneEntity): boolean =>
  record.object !== undefined ||
  archetype.components.some(({ type }) => type !== 'light' && type !== 'camera');

/** `part` is where the stray is, if it is inside this prefab instance. */
function strayThing(table: string, id: string, name: string, part?: Vec3): Finding {
  const thing = thingOf(table, id);
  const moveBack = (level: Level): Level => {
    const [grid, world] = [gridOf(level)!, thingTransform(level, thing)];
    const [x, , z] = part ?? world.position;
    const position = add(world.position, [nearestX(grid, x) - x, 0, nearestZ(grid, z) - z]);
    return moveThings(level, new Map([[thing, { ...world, position }]]));
  };
  return {
    message: `${name} is off the map.`,
    at: { table, id, path: ['position'] },
    fixes: [levelFix('Move it to the edge of the map', moveBack)],
  };
}

function indicesOutside(numbers: Float64Array, [west, east, north, south]: number[]): number[] {
  const indices = [];
  for (let at = 0; at < numbers.length; at += STRIDE) {
    const x = numbers[at];
    const z = numbers[at + 2];
    if (x < west || x > east || z < north || z > south) indices.push(at / STRIDE);
  }
  return indices;
}

const strayDoodadsIn: RecordCheck<DoodadCell, Finding> = ({ numbers }, at, { doc }) => {
  const grid = gridOf(doc as Level)!;
  const edges = [xOf(grid, 0), xOf(grid, grid.width - 1), zOf(grid, 0), zOf(grid, grid.depth - 1)];
  const strays = indicesOutside(numbers, edges).filter((index) =>
    isOff(grid, numbers[index * STRIDE], numbers[index * STRIDE + 2]),
  );
  if (strays.length === 0) return [];
  const [x, , z] = numbers.subarray(strays[0] * STRIDE);
  const removeAll = (level: Level): Level =>
    withDoodadsRemoved(
      level,
      Array.from(level.doodads, ([id]) => id),
      ({ x, z }) => isOff(grid, x, z),
    );
  return [
    {
      message: `${count(strays.length, 'doodad')} in this cell ${strays.length === 1 ? 'is' : 'are'} off the map.`,
      at: { ...at, path: [strays[0]] },
      point: [x, groundHeight(doc as Level, x, z), z],
      fixes: [levelFix('Remove all doodads that are off the map', removeAll)],
    },
  ];
};

const strayEntity: EntityCheck<Finding> = (entity, { doc }) => {
  // Only a child needs its world transform, for which the ground would have to be decoded.
  const { position = IDENTITY.position } = entity.record.parent ? entity.world : entity.record;
  return isOff(gridOf(doc as Level)!, position[0], position[2]) && needsGround(entity)
    ? [
        strayThing(
          entity.source.table,
          entity.source.id,
          entity.instance ? entity.id : entity.name,
          position,
        ),
      ]
    : [];
};

export const offMap: Rule = {
  id: 'off-map',
  description: 'An entity, a doodad, or a node of a patrol or wall stands beyond the terrain.',
  severity: 'warning',
  reads: ['root', 'entities', 'graphNodes', 'doodads'],
  check(level, survey) {
    const grid = gridOf(level);
    if (!grid) return [];
    // Once for an instance, however many of its parts are off.
    const strays = survey
      .eachEntity(strayEntity, grid)
      .map((stray) => [stray.at!.id, stray] as const);
    const findings = [...new Map(strays).values()];
    for (const [id, node] of level.graphNodes) {
      const [x, , z] = node.position ?? IDENTITY.position;
      if (isOff(grid, x, z) && WALKED_KINDS.includes(kindOfNode(node))) {
        findings.push(strayThing('graphNodes', id, `This ${kindOfNode(node)} node`));
      }
    }
    return findings.concat(survey.each('doodads', strayDoodadsIn, grid));
  },
};
