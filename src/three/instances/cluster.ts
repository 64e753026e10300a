import { Sphere, Vector3 } from 'three';
import type { Thing } from '../../core/edit/things';
import type { Model } from '../models/model';

/** Instances of one model. */
export interface Batch {
  readonly model: Model;
  /** Sixteen numbers each. */
  readonly matrices: Float32Array;
  thingAt(index: number): Thing;
}

/** Instances that lie close together and change together: an entity's, or those of a doodad cell. */
export interface Cluster {
  readonly batches: readonly Batch[];
  readonly sphere: Sphere;
  /** The least x, y and z of the box around them all, and then the greatest. */
  readonly box: readonly number[];
  /** The centre and radius of each instance, batch after batch. */
  readonly spheres: Float32Array;
}

/** Plain arithmetic, since it runs for every doodad when a level opens. */
export function clusterOf(batches: readonly Batch[]): Cluster {
  const spheres = new Float32Array(
    batches.reduce((sum, { matrices }) => sum + matrices.length / 4, 0),
  );
  const box = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];
  let to = 0;
  for (const { model, matrices: m } of batches) {
    const { x, y, z } = model.sphere.center;
    for (let at = 0; at < m.length; at += 16, to += 4) {
      let stretch = 0;
      for (let axis = at; axis < at + 12; axis += 4)
        stretch = Math.max(
          stretch,
          m[axis] * m[axis] + m[axis + 1] * m[axis + 1] + m[axis + 2] * m[axis + 2],
        );
      const radius = (spheres[to + 3] = model.sphere.radius * Math.sqrt(stretch));
      for (let axis = 0, row = at; axis < 3; axis++, row++) {
        const centre = (spheres[to + axis] =
          m[row] * x + m[row + 4] * y + m[row + 8] * z + m[row + 12]);
        box[axis] = Math.min(box[axis], centre - radius);
        box[axis + 3] = Math.max(box[axis + 3], centre + radius);
      }
    }
  }
  const [low, high] = [new Vector3().fromArray(box), new Vector3().fromArray(box, 3)];
  const radius = spheres.length === 4 ? spheres[3] : low.distanceTo(high) / 2;
  return { batches, sphere: new Sphere(low.lerp(high, 0.5), radius), box, spheres };
}
