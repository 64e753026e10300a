import { Matrix4, Ray as ThreeRay, Sphere, Vector3 } from 'three';
import type { Thing } from '../../../src/core/level/things';
import type { Ray, Vec3 } from '../../../src/core/math/transform';
import type { Model } from '../models/model';
import { instanceSphere, type Cluster } from './cluster';

export interface Hit {
  readonly thing: Thing;
  readonly distance: number;
  readonly point: Vec3;
}

const [a, b, c, found] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];

function nearestPoint({ parts, box }: Model, ray: ThreeRay): Vector3 | undefined {
  let nearest: Vector3 | undefined;
  if (!ray.intersectsBox(box)) return undefined;
  for (const { geometry } of parts) {
    const { index } = geometry;
    const positions = geometry.getAttribute('position');
    const corner = (target: Vector3, at: number): Vector3 =>
      target.fromBufferAttribute(positions, index ? index.getX(at) : at);
    for (let at = 0; at + 2 < (index ?? positions).count; at += 3) {
      if (!ray.intersectTriangle(corner(a, at), corner(b, at + 1), corner(c, at + 2), false, found))
        continue;
      if (!nearest || found.distanceToSquared(ray.origin) < nearest.distanceToSquared(ray.origin))
        nearest = found.clone();
    }
  }
  return nearest;
}

/** Every instance that a ray passes through. Spheres narrow it down, and then triangles decide. */
export function pickInstances(clusters: Iterable<Cluster>, { origin, direction }: Ray): Hit[] {
  const ray = new ThreeRay(new Vector3(...origin), new Vector3(...direction));
  const [sphere, matrix] = [new Sphere(), new Matrix4()];
  const hits: Hit[] = [];
  for (const cluster of clusters) {
    if (!ray.intersectsSphere(cluster.sphere)) continue;
    for (const batch of cluster.batches) {
      for (let index = 0; index < batch.matrices.length / 16; index++) {
        if (!ray.intersectsSphere(instanceSphere(batch, index, sphere))) continue;
        matrix.fromArray(batch.matrices, index * 16);
        const point = nearestPoint(
          batch.model,
          ray.clone().applyMatrix4(matrix.clone().invert()),
        )?.applyMatrix4(matrix);
        if (point)
          hits.push({
            thing: batch.thingAt(index),
            distance: point.distanceTo(ray.origin),
            point: point.toArray(),
          });
      }
    }
  }
  return hits;
}
