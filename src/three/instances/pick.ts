import { Matrix4, Ray as ThreeRay, Vector3 } from 'three';
import type { Thing } from '../../core/edit/things';
import { memoized, type Ray, type Vec3 } from '../../core/base';
import type { Model } from '../models/model';
import type { Batch, Cluster } from './cluster';

export interface Hit {
  readonly thing: Thing;
  readonly distance: number;
  readonly point: Vec3;
}

/** Nine numbers each: a corner, and the two edges that leave it. */
const trianglesOf = memoized(({ parts, triangles }: Model): Float32Array => {
  const numbers = new Float32Array(Math.ceil(triangles) * 9);
  const [first, other] = [new Vector3(), new Vector3()];
  let to = 0;
  for (const { geometry } of parts) {
    const { index } = geometry;
    const positions = geometry.getAttribute('position');
    const corner = (target: Vector3, at: number): Vector3 =>
      target.fromBufferAttribute(positions, index ? index.getX(at) : at);
    for (let at = 0; at + 2 < (index ?? positions).count; at += 3, to += 9) {
      corner(first, at).toArray(numbers, to);
      corner(other, at + 1)
        .sub(first)
        .toArray(numbers, to + 3);
      corner(other, at + 2)
        .sub(first)
        .toArray(numbers, to + 6);
    }
  }
  return numbers;
});

/** How far along a ray the nearest triangle is, from either side, by the Möller–Trumbore test. */
function distanceToTriangles(t: Float32Array, { origin, direction }: ThreeRay): number {
  const { x, y, z } = direction;
  let nearest = Infinity;
  for (let at = 0; at < t.length; at += 9) {
    const px = y * t[at + 8] - z * t[at + 7];
    const py = z * t[at + 6] - x * t[at + 8];
    const pz = x * t[at + 7] - y * t[at + 6];
    const inverse = 1 / (t[at + 3] * px + t[at + 4] * py + t[at + 5] * pz);
    const sx = origin.x - t[at];
    const sy = origin.y - t[at + 1];
    const sz = origin.z - t[at + 2];
    const u = (sx * px + sy * py + sz * pz) * inverse;
    if (!(u >= 0 && u <= 1)) continue;
    const qx = sy * t[at + 5] - sz * t[at + 4];
    const qy = sz * t[at + 3] - sx * t[at + 5];
    const qz = sx * t[at + 4] - sy * t[at + 3];
    const v = (x * qx + y * qy + z * qz) * inverse;
    const distance = (t[at + 6] * qx + t[at + 7] * qy + t[at + 8] * qz) * inverse;
    if (v >= 0 && u + v <= 1 && distance >= 0 && distance < nearest) nearest = distance;
  }
  return nearest;
}

const [matrix, inverse, local] = [new Matrix4(), new Matrix4(), new ThreeRay()];

function hitInstance(batch: Batch, index: number, ray: ThreeRay): Hit | undefined {
  matrix.fromArray(batch.matrices, index * 16);
  local.copy(ray).applyMatrix4(inverse.copy(matrix).invert());
  if (!local.intersectsBox(batch.model.box)) return undefined;
  const distance = distanceToTriangles(trianglesOf(batch.model), local);
  if (distance === Infinity) return undefined;
  const point = local.at(distance, new Vector3()).applyMatrix4(matrix);
  return {
    thing: batch.thingAt(index),
    distance: point.distanceTo(ray.origin),
    point: point.toArray(),
  };
}

function crossesBox(box: readonly number[], origin: Float64Array, slowness: Float64Array): boolean {
  let enter = 0;
  let leave = Infinity;
  for (let axis = 0; axis < 3 && enter <= leave; axis++) {
    const low = (box[axis] - origin[axis]) * slowness[axis];
    const high = (box[axis + 3] - origin[axis]) * slowness[axis];
    enter = Math.max(enter, Math.min(low, high));
    leave = Math.min(leave, Math.max(low, high));
  }
  return enter <= leave;
}

/** Every instance that a ray passes through. Boxes and spheres narrow it down, and triangles decide. */
export function pickInstances(clusters: Iterable<Cluster>, { origin, direction }: Ray): Hit[] {
  const ray = new ThreeRay(new Vector3(...origin), new Vector3(...direction));
  const [start, slowness] = [
    Float64Array.from(origin),
    Float64Array.from(direction, (step) => 1 / (step || 1e-30)),
  ];
  const { x, y, z } = ray.direction;
  const hits: Hit[] = [];
  for (const cluster of clusters) {
    if (!crossesBox(cluster.box, start, slowness)) continue;
    const { spheres } = cluster;
    let at = 0;
    for (const batch of cluster.batches) {
      for (let index = 0, count = batch.matrices.length / 16; index < count; index++, at += 4) {
        const dx = spheres[at] - start[0];
        const dy = spheres[at + 1] - start[1];
        const dz = spheres[at + 2] - start[2];
        const along = dx * x + dy * y + dz * z;
        if (dx * dx + dy * dy + dz * dz - along * along > spheres[at + 3] * spheres[at + 3])
          continue;
        const hit = hitInstance(batch, index, ray);
        if (hit) hits.push(hit);
      }
    }
  }
  return hits;
}
