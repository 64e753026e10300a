import { snapped } from '../../../src/core/edit/selection';
import type { Vec3 } from '../../../src/core/base';
import { groundHeight } from '../../../src/core/scene/terrain';
import type { LevelEditor } from '../editor';

/** While snapping is on, moves a point to the grid, keeping its height above the ground. */
export function snapPoint({ snapping, level }: LevelEditor, point: Vec3, reversed = false): Vec3 {
  const { enabled, grid } = snapping.value;
  if (enabled === reversed) return point;
  const [x, z] = [snapped(point[0], grid), snapped(point[2], grid)];
  return [x, point[1] - groundHeight(level, point[0], point[2]) + groundHeight(level, x, z), z];
}
