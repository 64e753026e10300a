import { vec3 } from 'gl-matrix';
import { clamp, round4 } from '../../base/math/scalar';
import {
  add,
  newVec3,
  scaled,
  subtract,
  times,
  transformPoint,
  type Vec3,
} from '../../base/math/transform';
import { UNIT_BOX } from '../../scene/entities/wireframes';
import { localPoint } from '../solids/footprint';
import type { FieldHandle } from './fieldHandles';

/** A point of a handle that can be dragged. */
export interface Knob {
  readonly point: Vec3;
  /** The one line that it moves along, if it is not free. */
  readonly axis?: Vec3;
  /** The variable's value with the knob at a place, as a multiple of `step`. */
  valueAt(place: Vec3, step: number): number | Vec3;
}

const SEGMENTS = 64;
/** In metres. */
const [MAX_HEAD, CROSS] = [0.7, 0.3];
const AXES: readonly Vec3[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

const stepped = (value: number, step: number): number =>
  round4(Math.round(value / step) * step) + 0;
const unit = (vector: Vec3): Vec3 => vec3.normalize(newVec3(), vector) as Vec3;

const circle = (centre: Vec3, radius: number): Vec3[] =>
  Array.from({ length: 2 * SEGMENTS }, (_, end) => {
    const angle = (2 * Math.PI * Math.ceil(end / 2)) / SEGMENTS;
    return add(centre, [radius * Math.cos(angle), 0, radius * Math.sin(angle)]);
  });

function arrow(from: Vec3, to: Vec3): Vec3[] {
  const back = unit(subtract(from, to));
  const size = Math.min(MAX_HEAD, vec3.distance(from, to) / 3);
  const side = unit(vec3.cross(newVec3(), back, AXES[Math.abs(back[1]) > 0.9 ? 0 : 1]) as Vec3);
  const barbs = [side, vec3.cross(newVec3(), back, side) as Vec3].flatMap((across) =>
    [0.4, -0.4].map((by) => add(to, scaled(add(back, scaled(across, by)), size))),
  );
  return [from, to, ...barbs.flatMap((barb) => [to, barb])];
}

/** The ends of a handle's lines, in pairs, in the world. A radius is in metres whatever the scale. */
export function linesOf({ kind, frame, value, target }: FieldHandle): Vec3[] {
  const origin = frame.position;
  if (kind === 'radius') return circle(origin, value as number);
  if (kind === 'box')
    return UNIT_BOX.map((corner) => transformPoint(frame, times(corner, value as Vec3)));
  const end = target ?? transformPoint(frame, value as Vec3);
  if (kind === 'arrow') return arrow(origin, end);
  const cross = AXES.flatMap((axis) => [CROSS, -CROSS].map((by) => add(end, scaled(axis, by))));
  return [origin, end, ...cross];
}

function radiusKnobs({ frame: { position }, schema, value }: FieldHandle): Knob[] {
  const { type, minimum = 0, maximum = Infinity } = schema;
  return [AXES[0], AXES[2]]
    .flatMap((axis) => [axis, scaled(axis, -1)])
    .map((axis) => ({
      point: add(position, scaled(axis, value as number)),
      axis,
      valueAt(place, step) {
        const reach = vec3.dot(subtract(place, position), axis);
        return clamp(stepped(reach, type === 'integer' ? Math.ceil(step) : step), minimum, maximum);
      },
    }));
}

function boxKnobs({ frame, value }: FieldHandle): Knob[] {
  const size = value as Vec3;
  return AXES.flatMap((axis, index) =>
    [1, -1].map((sign): Knob => ({
      point: transformPoint(frame, scaled(axis, (sign * size[index]) / 2)),
      axis: unit(subtract(transformPoint(frame, axis), frame.position)),
      valueAt(place, step) {
        const length = stepped(2 * sign * localPoint(frame, place)[index], step);
        return size.with(index, Math.max(0, length)) as Vec3;
      },
    })),
  );
}

/** An arrow to an entity has none, as the eyedropper chooses its target. Nor has what is scaled flat. */
export function knobsOf(handle: FieldHandle): Knob[] {
  const { kind, frame, value } = handle;
  if (kind === 'radius') return radiusKnobs(handle);
  if (value === undefined || frame.scale.includes(0)) return [];
  if (kind === 'box') return boxKnobs(handle);
  const valueAt: Knob['valueAt'] = (place, step) =>
    localPoint(frame, place).map((along, axis) => {
      // An axis that the drag has not moved along stays off the grid.
      const old = (value as Vec3)[axis];
      return Math.abs(along - old) < 1e-4 ? old : stepped(along, step);
    }) as Vec3;
  return [{ point: transformPoint(frame, value as Vec3), valueAt }];
}
