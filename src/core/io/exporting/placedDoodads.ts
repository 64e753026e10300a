import { countDoodads } from '../../scene/doodads/doodads';
import { compareText } from '../../base/text';
import { DoodadBatch } from '../../scene/doodads/sceneCell';
import { holesOf } from '../../scene/holes/holes';
import type { Scene } from '../../scene/level/scene';
import { transformIn, type Axes } from './axes';

/** The doodads of one kind in world space: three, four and one number for each. */
export interface Instances {
  readonly count: number;
  readonly positions: Float32Array;
  readonly quaternions: Float32Array;
  readonly scales: Float32Array;
}

/** By kind, without those that a road, a river or a hole hides. */
export function placedDoodads(scene: Scene, axes: Axes): [kind: string, Instances][] {
  const [{ level, doodads }, holes] = [scene, holesOf(scene)];
  const roomFor = (most: number): Instances & { count: number } => ({
    count: 0,
    positions: new Float32Array(3 * most),
    quaternions: new Float32Array(4 * most),
    scales: new Float32Array(most),
  });
  const byKind = new Map([...countDoodads(level)].map(([kind, most]) => [kind, roomFor(most)]));
  for (const [, cell] of doodads.sorted()) {
    for (const batch of DoodadBatch.allIn(level, cell.doodads, holes)) {
      const instances = byKind.get(batch.kind)!;
      for (let at = 0; at < batch.indices.length; at++) {
        const world = batch.transformAt(at);
        const { position, quaternion } = transformIn(axes, world);
        instances.positions.set(position, 3 * instances.count);
        instances.quaternions.set(quaternion, 4 * instances.count);
        instances.scales[instances.count++] = world.scale[0];
      }
    }
  }
  return [...byKind]
    .filter(([, { count }]) => count > 0)
    .sort(([a], [b]) => compareText(a, b))
    .map(([kind, { count, positions, quaternions, scales }]) => [
      kind,
      {
        count,
        positions: positions.subarray(0, 3 * count),
        quaternions: quaternions.subarray(0, 4 * count),
        scales: scales.subarray(0, count),
      },
    ]);
}
