import { mat3 } from 'gl-matrix';
import { overlap, type MapBounds } from '../../base/math/plane';
import { add, subtract, type Vec3 } from '../../base/math/transform';
import { compareText } from '../../base/text';
import { shapeMesh } from '../collision/shapeMesh';
import type { CollisionMesh, CollisionShape, PrimitiveGeometry } from '../entities/collisionShapes';
import { boxAround, footprintOf, type Box } from './zone';

/** A collision shape as triangles in world space, which are made when first asked for. */
export class NavObstacle {
  readonly box: Box;
  readonly footprint: MapBounds;
  #mesh?: CollisionMesh;

  constructor(readonly shape: CollisionShape) {
    this.box = 'mesh' in shape ? boxAround(this.mesh.positions) : boxOfPrimitive(shape);
    this.footprint = footprintOf(this.box);
  }

  get mesh(): CollisionMesh {
    return (this.#mesh ??= shapeMesh(this.shape));
  }
}

function halfExtentsOf(shape: PrimitiveGeometry): Vec3 {
  if (shape.type === 'box') return shape.halfExtents;
  const { radius } = shape;
  if (shape.type === 'sphere') return [radius, radius, radius];
  return [radius, shape.halfHeight + (shape.type === 'capsule' ? radius : 0), radius];
}

const turn = mat3.create();

/** Without making its triangles, which most obstacles of a large level never need. */
function boxOfPrimitive(shape: PrimitiveGeometry & CollisionShape): Box {
  const [x, y, z] = halfExtentsOf(shape);
  mat3.fromQuat(turn, shape.quaternion);
  const along = (axis: number): number =>
    Math.abs(turn[axis]) * x + Math.abs(turn[3 + axis]) * y + Math.abs(turn[6 + axis]) * z;
  const half: Vec3 = [along(0), along(1), along(2)];
  return { min: subtract(shape.position, half), max: add(shape.position, half) };
}

/** The squares of a grid that some bounds touch, as `[column, row]`. */
export function squaresIn({ minX, minZ, maxX, maxZ }: MapBounds, side: number): [number, number][] {
  const squares: [number, number][] = [];
  // So far out, adding one to a number may not change it.
  if (![minX, minZ, maxX, maxZ].every((edge) => Math.abs(edge / side) < 2 ** 22)) return squares;
  for (let row = Math.floor(minZ / side); row * side <= maxZ; row++)
    for (let column = Math.floor(minX / side); column * side <= maxX; column++)
      squares.push([column, row]);
  return squares;
}

export const squareKey = (column: number, row: number): number => column * 2 ** 24 + row;

const BUCKET_SIDE = 16;
/** An obstacle that is wider than this is kept in one list, rather than in thousands. */
const WIDEST_BUCKETED = 512;
const WIDE = Infinity;

function bucketsOf({ footprint }: NavObstacle): number[] {
  const { minX, minZ, maxX, maxZ } = footprint;
  return Math.max(maxX - minX, maxZ - minZ, Math.abs(minX) / 1e4, Math.abs(minZ) / 1e4) <
    WIDEST_BUCKETED
    ? squaresIn(footprint, BUCKET_SIDE).map((square) => squareKey(...square))
    : [WIDE];
}

/** Obstacles by their owner, and by where they are on the map. */
export class ObstacleGrid {
  private readonly byOwner = new Map<string, readonly NavObstacle[]>();
  private readonly buckets = new Map<number, Map<NavObstacle, string>>();

  owners(): Iterable<string> {
    return this.byOwner.keys();
  }

  of(owner: string): readonly NavObstacle[] {
    return this.byOwner.get(owner) ?? [];
  }

  /** Replaces an owner's obstacles. Returns those that went and came. */
  set(owner: string, shapes: readonly CollisionShape[]): NavObstacle[] {
    const [old, added] = [this.of(owner), shapes.map((shape) => new NavObstacle(shape))];
    for (const obstacle of old)
      for (const key of bucketsOf(obstacle)) this.buckets.get(key)!.delete(obstacle);
    for (const obstacle of added) {
      for (const key of bucketsOf(obstacle))
        if (!this.buckets.get(key)?.set(obstacle, owner))
          this.buckets.set(key, new Map([[obstacle, owner]]));
    }
    if (added.length > 0) this.byOwner.set(owner, added);
    else this.byOwner.delete(owner);
    return [...old, ...added];
  }

  /** In the order of their owners, so that a tile does not depend on the edits that led to it. */
  within(bounds: MapBounds): NavObstacle[] {
    const owners = new Set<string>();
    for (const key of [WIDE, ...squaresIn(bounds, BUCKET_SIDE).map((at) => squareKey(...at))]) {
      for (const [{ footprint }, owner] of this.buckets.get(key) ?? [])
        if (overlap(footprint, bounds)) owners.add(owner);
    }
    return [...owners]
      .sort(compareText)
      .flatMap((owner) => this.of(owner).filter(({ footprint }) => overlap(footprint, bounds)));
  }
}
