import { vec3 } from 'gl-matrix';
import { boundsOf, distanceOnMap } from '../../base/math/plane';
import { clamp, GRAVITY } from '../../base/math/scalar';
import { add, newVec3, scaled, subtract, type Vec3 } from '../../base/math/transform';
import { memoized } from '../../base/memo';
import type { PlayerFields } from '../../model/components/builtIn/playerStart';
import type { NavMesh, NavPoint } from './navMesh';
import type { NavPolygon } from './navTile';
import type { NavObstacle } from './obstacleGrid';
import { boxAround } from './zone';

/** A way from one polygon to another that is not a walk. */
export interface Crossing {
  readonly kind: 'drop' | 'jump' | 'teleport' | 'ride';
  readonly from: NavPoint;
  readonly to: NavPoint;
}

/** How far out from a ledge a landing is looked for, in metres, for a jump of `USUAL_RANGE`. */
const REACHES = [1.1, 2, 3, 4, 5.2, 7, 10, 14];
const USUAL_RANGE = 5.6;
/** Every tile within reach of a ledge is built, so a longer jump counts as this long. */
const LONGEST_REACH = 40;
/** The mesh keeps clear of a ledge and of its foot, so even a step off one is this long. */
const SHORTEST_RANGE = 1.5;
const DEEPEST_DROP = 200;
/** Between the places along a ledge that are tried. */
const SPACING = 1.5;

/** How far a running jump carries, if it lands `rise` higher. A cliff can be slid down. */
function rangeOf({ jumpHeight, runSpeed }: PlayerFields, rise: number): number {
  if (rise > jumpHeight) return 0;
  const secondsToFall = (height: number): number => Math.sqrt((2 * height) / GRAVITY);
  const seconds = secondsToFall(jumpHeight) + secondsToFall(jumpHeight - rise);
  return Math.max(runSpeed * seconds, -rise, SHORTEST_RANGE);
}

/** `REACHES`, and the same in proportion to this player's jump, so that its very end is tried. */
const reachesOf = memoized((player: PlayerFields): number[] => {
  const scale = rangeOf(player, 0) / USUAL_RANGE;
  const own = REACHES.map((reach) =>
    clamp(Math.round(10 * reach * scale) / 10, REACHES[0], LONGEST_REACH),
  );
  return [...new Set([...REACHES, ...own])].sort((a, b) => a - b);
});

const [a, b, c, across, along] = Array.from({ length: 5 }, newVec3);

/** Möller and Trumbore's test, of a line segment against each triangle. */
function isHit({ mesh, box }: NavObstacle, from: Vec3, to: Vec3): boolean {
  const isClear = (axis: number): boolean =>
    Math.max(from[axis], to[axis]) < box.min[axis] ||
    Math.min(from[axis], to[axis]) > box.max[axis];
  if ([0, 1, 2].some(isClear)) return false;
  const { positions, indices } = mesh;
  const way = subtract(to, from);
  const read = (out: Vec3, corner: number): vec3 => {
    const at = 3 * indices[corner];
    return vec3.set(out, positions[at], positions[at + 1], positions[at + 2]);
  };
  for (let first = 0; first < indices.length; first += 3) {
    read(a, first);
    vec3.subtract(b, read(b, first + 1), a);
    vec3.subtract(c, read(c, first + 2), a);
    vec3.subtract(a, from, a);
    const volume = vec3.dot(b, vec3.cross(across, way, c));
    const u = vec3.dot(a, across) / volume;
    const v = vec3.dot(way, vec3.cross(along, a, b)) / volume;
    const share = vec3.dot(c, along) / volume;
    if (u >= 0 && v >= 0 && u + v <= 1 && share >= 0 && share <= 1) return true;
  }
  return false;
}

/** Whether a body fits along the way: up by `lift`, across at that height, and down to the landing. */
function isClear(
  { obstacles, ground, agent }: NavMesh,
  player: PlayerFields,
  from: Vec3,
  to: Vec3,
  lift: number,
): boolean {
  const feet = from[1] + lift;
  const away = distanceOnMap(from, to);
  const way = scaled([to[0] - from[0], 0, to[2] - from[2]], 1 / away);
  for (let gone = 0.5; gone < away; gone += 0.5) {
    const height = ground.heightAt(from[0] + way[0] * gone, from[2] + way[2] * gone) ?? -Infinity;
    // In a cave, the terrain is overhead at both ends.
    if (height > feet && (ground.heightAt(from[0], from[2]) ?? -Infinity) < feet) return false;
  }
  const at = ([x, , z]: Vec3, y: number, side = 0): Vec3 => [
    x + way[2] * side,
    y,
    z - way[0] * side,
  ];
  const head = feet + player.height * 0.7;
  const lines = [-0.85, 0, 0.85].flatMap((side) =>
    [feet, (feet + head) / 2, head].map((y) =>
      [from, to].map((end) => at(end, y, side * player.radius)),
    ),
  );
  lines.push(...[from, to].map((end) => [at(end, head), add(end, [0, agent.step, 0])]));
  const near = obstacles.within(
    boundsOf(
      [from, to].map(([x, , z]) => [x, z]),
      player.radius,
    ),
  );
  return !lines.some(([start, end]) => near.some((obstacle) => isHit(obstacle, start, end)));
}

function leapsOutward(
  mesh: NavMesh,
  player: PlayerFields,
  from: NavPoint,
  outward: Vec3,
  found: Map<NavPolygon, Crossing>,
): void {
  const { step, radius } = mesh.agent;
  const lift = Math.max(player.jumpHeight, step);
  for (const reach of reachesOf(player)) {
    const above = add(from.point, add(scaled(outward, reach), [0, lift, 0]));
    const [min, max] = [
      add(above, [-radius, -DEEPEST_DROP, -radius]),
      add(above, [radius, 0, radius]),
    ];
    let isAcross = false;
    for (const polygon of mesh.polygonsIn({ min, max })) {
      const to = mesh.closestOn(polygon, [above[0], polygon.centre[1], above[2]]);
      const [rise, away] = [to.point[1] - from.point[1], distanceOnMap(from.point, to.point)];
      if (distanceOnMap(to.point, above) > radius || !(away > 0 && away <= rangeOf(player, rise)))
        continue;
      isAcross ||= rise > -step;
      if (found.has(polygon) || polygon === from.polygon) continue;
      const isDrop =
        rise < -step && reach === REACHES[0] && isClear(mesh, player, from.point, to.point, step);
      if (isDrop || isClear(mesh, player, from.point, to.point, lift))
        found.set(polygon, { kind: isDrop ? 'drop' : 'jump', from, to });
    }
    if (isAcross) return;
  }
}

/** By the mesh's version, and then by the player. */
const knownLeaps = memoized((_: object) =>
  memoized((_: PlayerFields) => new Map<NavPolygon, readonly Crossing[]>()),
);

/** The jumps and drops that the player can make from a polygon's rim. */
export function leapsFrom(
  mesh: NavMesh,
  player: PlayerFields,
  polygon: NavPolygon,
): readonly Crossing[] {
  const known = knownLeaps(mesh.version)(player);
  if (known.has(polygon)) return known.get(polygon)!;
  const { corners, edges } = polygon;
  const found = new Map<NavPolygon, Crossing>();
  corners.forEach((start, side) => {
    if (edges[side] !== 0) return;
    const end = corners[(side + 1) % corners.length];
    const [edge, length] = [subtract(end, start), distanceOnMap(start, end)];
    const outward: Vec3 = [-edge[2] / length, 0, edge[0] / length];
    const places = Math.ceil(length / SPACING);
    for (let place = 0.5; place < places; place++)
      leapsOutward(
        mesh,
        player,
        mesh.closestOn(polygon, add(start, scaled(edge, place / places))),
        outward,
        found,
      );
  });
  known.set(polygon, [...found.values()]);
  return known.get(polygon)!;
}

/** The polygons from which the player can jump or drop to one. */
export function leapsOnto(mesh: NavMesh, player: PlayerFields, polygon: NavPolygon): NavPolygon[] {
  const { min, max } = boxAround(polygon.corners.flat());
  const reach = reachesOf(player).at(-1)! + mesh.agent.radius;
  return mesh
    .polygonsIn({
      min: add(min, [-reach, -player.jumpHeight, -reach]),
      max: add(max, [reach, DEEPEST_DROP, reach]),
    })
    .filter((other) => leapsFrom(mesh, player, other).some(({ to }) => to.polygon === polygon));
}
