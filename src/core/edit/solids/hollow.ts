import { InputError } from '../../base/errors';
import { newId } from '../../base/ids';
import { lengthOf, type MapPoint } from '../../base/math/plane';
import { roundVec3, transformPoint, type Vec3 } from '../../base/math/transform';
import { withEntities } from '../../model/level/entities';
import type { Level } from '../../model/level/level';
import type { Scene } from '../../scene/level/scene';
import { signedArea, trueCorners } from '../../scene/solids/outline';
import { isCutter, type PlacedSolid } from '../../scene/solids/placedSolid';
import { shapeProblem, sizeInMetres } from '../../scene/solids/shapes';
import { solidsOf } from '../../scene/solids/solids';
import { groundHeight } from '../../scene/terrain/ground';
import { gridOf } from '../../model/heightfield/grid';
import { group } from '../selection/hierarchy';
import { uniqueNames } from '../things/names';
import { addSolid } from './addSolid';
import { withTheirCutters } from './cuttersAlong';
import { outlineOfPrism, prismThrough, type Reshaping } from './reshape';

/** An entity's solid that can be made a room. */
export const hollowableOf = (scene: Scene, id: string): PlacedSolid | undefined =>
  solidsOf(scene)
    .get(id)
    ?.map(({ placed }) => placed)
    .find(
      (each) => !each.problem && !isCutter(each) && !['ramp', 'stairs'].includes(each.fields.shape),
    );

/** An outline with each side moved inward. Nothing, if that turns a side around. */
function inset(corners: readonly MapPoint[], by: number): MapPoint[] | undefined {
  const sideInto = (outline: readonly MapPoint[], at: number): MapPoint => {
    const [[x0, z0], [x1, z1]] = [outline.at(at - 1)!, outline[at % outline.length]];
    const length = lengthOf(x1 - x0, z1 - z0);
    return [(x1 - x0) / length, (z1 - z0) / length];
  };
  const cosine = (a: MapPoint, b: MapPoint): number => a[0] * b[0] + a[1] * b[1];
  const inward = by * Math.sign(signedArea(corners));
  const inner = corners.map(([x, z], at): MapPoint => {
    const [before, after] = [sideInto(corners, at), sideInto(corners, at + 1)];
    const reach = inward / (1 + cosine(before, after));
    return [x - (before[1] + after[1]) * reach, z + (before[0] + after[0]) * reach];
  });
  return inner.every((_, at) => cosine(sideInto(inner, at), sideInto(corners, at)) > 0)
    ? inner
    : undefined;
}

/** The room inside a solid, in its axes but in metres. */
function insideOf({ fields, world }: PlacedSolid, wall: number): Reshaping | undefined {
  const size = sizeInMetres(fields, world.scale);
  const inner = roundVec3(size.map((side) => side - 2 * wall) as Vec3);
  if (fields.shape !== 'prism') return { origin: [0, 0, 0], fields: { size: inner } };
  const corners = inset(trueCorners(outlineOfPrism({ ...fields, size })), wall);
  return corners && prismThrough(corners, inner[1]);
}

/** Whether the ground would show inside a room. */
function isSunk(level: Level, { min, max }: PlacedSolid, floor: number): boolean {
  const shares = [0, 0.25, 0.5, 0.75, 1];
  const along = (axis: number): number[] =>
    shares.map((share) => min[axis] + share * (max[axis] - min[axis]));
  return (
    gridOf(level) !== undefined &&
    along(0).some((x) => along(2).some((z) => groundHeight(level, x, z) > floor))
  );
}

/**
 * Makes a room of a box, cylinder or prism, with walls, floor and ceiling `wall` metres thick. It is
 * grouped with the new cutter, which so cuts nothing else.
 */
export function hollow(
  level: Level,
  scene: Scene,
  shell: PlacedSolid,
  wall: number,
): { level: Level; room: string; warning?: string } {
  const axes = { ...shell.world, scale: shell.world.scale.map(Math.sign) as Vec3 };
  const inside = insideOf(shell, wall);
  if (!inside || shapeProblem({ ...shell.fields, ...inside.fields }, axes.scale))
    throw new InputError(
      `${scene.entities.get(shell.entity)!.name} is too small for walls of ${wall} m.`,
    );
  const { ids, warning } = withTheirCutters(scene, [shell.entity]);
  const room = newId();
  const grouped = group(level, ids, room);
  const named = { ...grouped.entities.get(room), name: uniqueNames(level)('Room') };
  const position = transformPoint(axes, inside.origin.with(1, wall) as Vec3);
  const { shape, sides } = shell.fields;
  const cutsTerrain = !shell.fields.cutsTerrain && isSunk(level, shell, position[1]);
  const hollowed = addSolid(withEntities(grouped, [[room, named]]), {
    id: newId(),
    name: 'Hollow',
    parent: room,
    world: { ...axes, position },
    fields: { shape, sides, ...inside.fields, operation: 'subtract', cutsTerrain },
  });
  return { level: hollowed, room, warning };
}
