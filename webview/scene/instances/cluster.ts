import { Box3, Matrix4, Sphere, Vector3 } from 'three';
import type { Thing } from '../../../src/core/level/things';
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
}

const matrix = new Matrix4();

/** The sphere around one instance, written into `target`. */
export const instanceSphere = ({ model, matrices }: Batch, index: number, target: Sphere): Sphere =>
  target.copy(model.sphere).applyMatrix4(matrix.fromArray(matrices, index * 16));

export function clusterOf(batches: readonly Batch[]): Cluster {
  const [box, one, corner] = [new Box3(), new Sphere(), new Vector3()];
  for (const batch of batches) {
    for (let index = 0; index < batch.matrices.length / 16; index++) {
      const { center, radius } = instanceSphere(batch, index, one);
      box
        .expandByPoint(corner.copy(center).addScalar(radius))
        .expandByPoint(corner.copy(center).subScalar(radius));
    }
  }
  const alone = batches.length === 1 && batches[0].matrices.length === 16;
  return { batches, sphere: alone ? one : box.getBoundingSphere(one) };
}
