import {
  quaternionOf,
  turned,
  type Quat,
  type Transform,
  type Vec3,
} from '../../base/math/transform';

/** An engine's axes and unit of length. */
export interface Axes {
  /** Which of our axes each of its x, y and z is: 1 for X, 2 for Y and 3 for Z, negative if reversed. */
  readonly order: Readonly<Vec3>;
  readonly unitsPerMetre: number;
  /** Turns something that faces its engine's forward axis to face our -Z. Absent where they agree. */
  readonly aim?: Quat;
}

export const presets = {
  gltf: { order: [1, 2, 3], unitsPerMetre: 1 },
  unreal: { order: [1, 3, 2], unitsPerMetre: 100, aim: quaternionOf([0, 90, 0]) },
  unity: { order: [1, 2, -3], unitsPerMetre: 1 },
  /** UnityGLTF mirrors X when it imports a model, so a level must too. */
  unitygltf: { order: [-1, 2, 3], unitsPerMetre: 1, aim: quaternionOf([0, 180, 0]) },
} as const satisfies Record<string, Axes>;
export type Preset = keyof typeof presets;
export const PRESET_NAMES = Object.keys(presets) as Preset[];

export const presetOf = ({ order, unitsPerMetre }: Axes): Preset | undefined =>
  PRESET_NAMES.find(
    (name) =>
      presets[name].unitsPerMetre === unitsPerMetre &&
      presets[name].order.every((axis, index) => axis === order[index]),
  );

/** -1 if the axes are left-handed. */
function handedness({ order: [x, y, z] }: Axes): number {
  const isCyclic = Math.abs(y) === (Math.abs(x) % 3) + 1;
  return Math.sign(x * y * z) * (isCyclic ? 1 : -1);
}

const reordered = ({ order }: Axes, vector: readonly number[], factor: number): Vec3 =>
  order.map((axis) => vector[Math.abs(axis) - 1] * Math.sign(axis) * factor + 0) as Vec3;

export const pointIn = (axes: Axes, point: Readonly<Vec3>): Vec3 =>
  reordered(axes, point, axes.unitsPerMetre);

/** The same for many points, three numbers each. */
export const pointsIn = ({ order, unitsPerMetre }: Axes, points: Float32Array): Float32Array =>
  points.map((_, at) => {
    const axis = order[at % 3];
    return points[at - (at % 3) + Math.abs(axis) - 1] * Math.sign(axis) * unitsPerMetre + 0;
  });

/** For a scale or a size, which has no direction to reverse. */
export const extentIn = ({ order }: Axes, extent: Readonly<Vec3>, factor = 1): Vec3 =>
  order.map((axis) => extent[Math.abs(axis) - 1] * factor) as Vec3;

/** For angles about each axis. A mirror reverses the sense of a turn. */
export const turnsIn = (axes: Axes, turns: readonly number[]): Vec3 =>
  reordered(axes, turns, handedness(axes));

const quaternionIn = (axes: Axes, quaternion: Quat): Quat => [
  ...turnsIn(axes, quaternion),
  quaternion[3],
];

export const transformIn = (axes: Axes, transform: Transform): Transform =>
  axes === presets.gltf
    ? transform
    : {
        position: pointIn(axes, transform.position),
        quaternion: quaternionIn(axes, transform.quaternion),
        scale: extentIn(axes, transform.scale),
      };

/** The way back. Each preset's order is its own inverse. */
export const fromAxes = ({ order, unitsPerMetre }: Axes): Axes => ({
  order,
  unitsPerMetre: 1 / unitsPerMetre,
});

/** Turns a transform about its own axes. */
export const aimed = (transform: Transform, by: Quat): Transform => ({
  ...transform,
  quaternion: turned(by, transform.quaternion),
});

/** The component types that face along -Z, and so along another engine's own forward axis. */
export const AIMED_TYPES: readonly unknown[] = ['light', 'camera', 'playerStart'];
