import type { Vec3 } from '../../base/math/transform';

/** Where the editor's camera is, as JSON. It looks at `focus` from `distance` away. */
export interface Pose {
  readonly focus: Vec3;
  readonly distance: number;
  /** In degrees. At yaw 0 the camera looks along -Z, and a negative pitch looks down. */
  readonly yaw: number;
  readonly pitch: number;
  readonly orthographic?: boolean;
}

/** In degrees, from the top of the picture to its bottom. */
export const FIELD_OF_VIEW = 50;

export const FIRST_POSE: Pose = { focus: [0, 0, 0], distance: 40, yaw: 30, pitch: -35 };
