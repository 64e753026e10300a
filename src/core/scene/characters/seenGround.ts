import { vec3 } from 'gl-matrix';
import { RADIANS } from '../../base/math/scalar';
import { transformPoint, type Vec3 } from '../../base/math/transform';
import { memoized } from '../../base/memo';
import { patrol } from '../../model/components/builtIn/patrol';
import { perception } from '../../model/components/builtIn/perception';
import { gridOf } from '../../model/heightfield/grid';
import type { Obstacle } from '../collision/sceneCollision';
import { shapeMesh } from '../collision/shapeMesh';
import type { CollisionMesh, CollisionShape } from '../entities/collisionShapes';
import { floorHeight } from '../level/floor';
import type { Scene } from '../level/scene';
import { groundHeight } from '../terrain/ground';
import type { SightCone } from './sightCone';

/** A piece of ground or floor, by its corners in order. */
export type Patch = readonly [Vec3, Vec3, Vec3, Vec3];

/** An edge in the upright plane of one direction: from and to, each as distance and height. */
type Edge = readonly [number, number, number, number];

const [WEDGE, RINGS] = [1.5 * RADIANS, 56];
/** The head and the middle of a standing player, by which it is seen. */
const LANDMARKS = [1.62, 0.9];

const boundsOf = memoized(({ positions }: CollisionMesh) => {
  const [low, high] = [Infinity, -Infinity].map((end): Vec3 => [end, end, end]);
  positions.forEach((value, at) => {
    low[at % 3] = Math.min(low[at % 3], value);
    high[at % 3] = Math.max(high[at % 3], value);
  });
  const centre = vec3.lerp([0, 0, 0], low, high, 0.5) as Vec3;
  return { centre, radius: vec3.distance(low, high) / 2 };
});

function isNear(shape: CollisionShape, { eye, range }: SightCone): boolean {
  if ('mesh' in shape) {
    const { centre, radius } = boundsOf(shape.mesh);
    const reach = radius * Math.max(...shape.scale.map(Math.abs));
    return vec3.distance(transformPoint(shape, centre), eye) < range + reach;
  }
  const reach =
    shape.type === 'box'
      ? vec3.length(shape.halfExtents)
      : shape.radius + (shape.type === 'sphere' ? 0 : shape.halfHeight);
  return vec3.distance(shape.position, eye) < range + reach;
}

/** Neither the looker's own parts nor those who walk about are cover. */
function isCover({ entities }: Scene, { entity }: Obstacle, looker: string): boolean {
  const archetype = entity === undefined ? undefined : entities.get(entity)?.archetype;
  if (archetype?.ofType(perception).length || archetype?.ofType(patrol).length) return false;
  while (entity !== undefined && entity !== looker) entity = entities.get(entity)?.parent;
  return entity === undefined;
}

/** Where the upright plane through the eye, along `[dx, dz]`, cuts the meshes ahead of it. */
function slice(meshes: readonly CollisionMesh[], eye: Vec3, dx: number, dz: number): Edge[] {
  const edges: Edge[] = [];
  for (const { positions: p, indices } of meshes) {
    const side = (at: number): number => (p[at] - eye[0]) * dz - (p[at + 2] - eye[2]) * dx;
    const along = (at: number): number => (p[at] - eye[0]) * dx + (p[at + 2] - eye[2]) * dz;
    for (let first = 0; first < indices.length; first += 3) {
      const ends: number[] = [];
      for (let corner = 0; corner < 3; corner++) {
        const a = indices[first + corner] * 3;
        const b = indices[first + ((corner + 1) % 3)] * 3;
        if (side(a) < 0 === side(b) < 0) continue;
        const t = side(a) / (side(a) - side(b));
        ends.push(along(a) + t * (along(b) - along(a)), p[a + 1] + t * (p[b + 1] - p[a + 1]));
      }
      if (ends[0] > 0 || ends[2] > 0) edges.push([ends[0], ends[1], ends[2], ends[3]]);
    }
  }
  return edges;
}

/** Whether an edge crosses the line from the eye to a point `distance` away and `rise` above it. */
function crosses(edge: Edge, eyeY: number, distance: number, rise: number): boolean {
  const from = (edge[1] - eyeY) * distance - edge[0] * rise;
  const to = (edge[3] - eyeY) * distance - edge[2] * rise;
  if (from < 0 === to < 0) return false;
  const at = edge[0] + ((edge[2] - edge[0]) * from) / (from - to);
  return at > 0 && at < distance;
}

/** The highest surface at a distance that is below the eye. */
function floorAt(edges: readonly Edge[], eyeY: number, distance: number): number {
  let floor = -Infinity;
  for (const [d0, y0, d1, y1] of edges) {
    if (d0 < distance === d1 < distance) continue;
    const y = y0 + ((y1 - y0) * (distance - d0)) / (d1 - d0);
    if (y < eyeY) floor = Math.max(floor, y);
  }
  return floor;
}

/** The ground and floors on which the entity `looker` would see a standing player. */
export function seenGround(
  scene: Scene,
  obstacles: readonly Obstacle[],
  looker: string,
  cone: SightCone,
): Patch[] {
  const { eye, heading, halfAngle, range } = cone;
  const meshes = obstacles
    .filter((obstacle) => isNear(obstacle.shape, cone) && isCover(scene, obstacle, looker))
    .map(({ shape }) => shapeMesh(shape));
  const flat = gridOf(scene.level) ? undefined : (floorHeight(scene) ?? -Infinity);
  const groundAt = (x: number, z: number): number => flat ?? groundHeight(scene.level, x, z);
  const isUnderground = eye[1] < groundAt(eye[0], eye[2]);
  const pointAt = (angle: number, distance: number, y?: number): Vec3 => {
    const [x, z] = [eye[0] - Math.sin(angle) * distance, eye[2] - Math.cos(angle) * distance];
    return [x, y ?? groundAt(x, z), z];
  };

  const wedges = Math.ceil((2 * halfAngle) / WEDGE);
  const [turn, depth] = [halfAngle / wedges, range / RINGS / 2];
  const patches: Patch[] = [];
  for (let wedge = 0; wedge < wedges; wedge++) {
    const angle = heading - halfAngle + (2 * wedge + 1) * turn;
    const edges = slice(meshes, eye, -Math.sin(angle), -Math.cos(angle));
    /** The steepest slope from the eye to the ground so far, below which all is hidden. */
    let horizon = -Infinity;
    for (let ring = 0; ring < RINGS; ring++) {
      const distance = (2 * ring + 1) * depth;
      const ground = isUnderground ? -Infinity : pointAt(angle, distance)[1];
      const floor = Math.max(ground, floorAt(edges, eye[1], distance));
      const isSeen = LANDMARKS.map((height) => floor + height - eye[1]).some(
        (rise) =>
          Math.hypot(distance, rise) <= range &&
          rise / distance > horizon &&
          !edges.some((edge) => crosses(edge, eye[1], distance, rise)),
      );
      horizon = Math.max(horizon, (ground - eye[1]) / distance);
      if (!isSeen) continue;
      const corner = (side: number, far: number): Vec3 =>
        pointAt(angle + side * turn, distance + far * depth, floor === ground ? undefined : floor);
      patches.push([corner(-1, -1), corner(-1, 1), corner(1, 1), corner(1, -1)]);
    }
  }
  return patches;
}
