import { countDoodads, doodadTransform } from '../../scene/doodads/doodads';
import { clearedAt } from '../../scene/graphs/courses';
import type { Level } from '../../model/level/level';
import { compareText } from '../../base/text';
import { transformIn, type Axes } from './axes';

/** The doodads of one kind in world space: three, four and one number for each. */
export interface Instances {
  readonly count: number;
  readonly positions: Float32Array;
  readonly quaternions: Float32Array;
  readonly scales: Float32Array;
}

/** By kind, without those that a road or river hides. */
export function placedDoodads(level: Level, axes: Axes): [kind: string, Instances][] {
  const roomFor = (most: number): Instances & { count: number } => ({
    count: 0,
    positions: new Float32Array(3 * most),
    quaternions: new Float32Array(4 * most),
    scales: new Float32Array(most),
  });
  const byKind = new Map([...countDoodads(level)].map(([kind, most]) => [kind, roomFor(most)]));
  for (const [, cell] of level.doodads.sorted()) {
    for (const doodad of cell) {
      if (clearedAt(level, doodad.x, doodad.z)) continue;
      const { position, quaternion } = transformIn(axes, doodadTransform(level, doodad));
      const instances = byKind.get(doodad.kind)!;
      instances.positions.set(position, 3 * instances.count);
      instances.quaternions.set(quaternion, 4 * instances.count);
      instances.scales[instances.count++] = doodad.scale;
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
