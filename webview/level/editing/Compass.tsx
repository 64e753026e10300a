import type { VNode } from 'preact';
import { AXIS_NAMES } from '../../../src/core/edit/actions';
import { inverse, quaternionOf, rotated, type Vec3 } from '../../../src/core/base';
import type { CameraRig } from '../../scene/cameraRig';
import { AXIS_COLORS } from '../../scene/editing/handles';
import { actionTooltip } from '../../shell/ActionButton';
import { act } from '../../shell/view';

/** The view that looks back along each axis. */
const VIEWS = ['view.side', 'view.top', 'view.front'];
const REACH = 21;

/** The world's axes as the camera sees them. A click on one looks along it. */
export function Compass({ rig }: { rig: CameraRig }): VNode {
  const { yaw, pitch } = rig.state.value;
  const toCamera = inverse(quaternionOf([pitch, yaw, 0]));
  const tips = AXIS_NAMES.map((name, axis) => {
    const [x, y, z] = rotated([0, 0, 0].with(axis, REACH) as Vec3, toCamera);
    return { name, axis, x, y: -y, z };
  });
  return (
    <svg class="compass" viewBox="-30 -30 60 60">
      {tips
        .sort((a, b) => a.z - b.z)
        .map(({ name, axis, x, y }) => (
          <g key={name} style={{ color: AXIS_COLORS[axis] }} onClick={() => act(VIEWS[axis])}>
            <title>{actionTooltip(VIEWS[axis])}</title>
            <line x2={x} y2={y} />
            <circle cx={x} cy={y} r={7} />
            <text x={x} y={y}>
              {name.toUpperCase()}
            </text>
          </g>
        ))}
    </svg>
  );
}
