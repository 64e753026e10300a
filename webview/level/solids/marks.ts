import { vec3 } from 'gl-matrix';
import { Group } from 'three';
import { centreOf, transformPoint, type Vec3 } from '../../../src/core/base';
import { cornersOf, type Footprint } from '../../../src/core/edit/solids';
import { sizeInMetres, type PlacedSolid } from '../../../src/core/scene/solids';
import { ACTIVE_KNOB, Knobs } from '../../scene/editing/knobs';
import { Lines } from '../../scene/editing/lines';
import { metres } from '../editing/freeDrag';
import type { WorldLabel } from '../editing/WorldLabels';
import type { Handle } from './handles';

const AXIS_COLORS = ['#ff5252', '#69f06e', '#448aff'];
const [CORNER, NEW_CORNER] = ['#ffffff', '#9e9e9e'];

const colorOf = (handle: Handle): string =>
  'face' in handle ? AXIS_COLORS[handle.face.axis] : handle.isNew ? NEW_CORNER : CORNER;

/** The Solid tool's handles, and the footprint that is being drawn. */
export class SolidMarks {
  readonly object = new Group();
  private readonly lines = new Lines({ width: 2.5, hiddenOpacity: 0.8 });
  private readonly knobs = new Knobs();

  constructor() {
    this.object.add(this.lines.object, this.knobs.object);
  }

  show(
    handles: readonly Handle[],
    active: Handle | undefined,
    footprint: Footprint | undefined,
  ): void {
    const corners = footprint ? cornersOf(footprint) : [];
    this.lines.redraw(() =>
      this.lines.add(
        corners.flatMap((corner, at) => [corners.at(at - 1)!, corner]),
        ACTIVE_KNOB,
      ),
    );
    this.knobs.show([
      ...handles.map((each) => ({ ...each, color: each === active ? ACTIVE_KNOB : colorOf(each) })),
      ...corners.map((point) => ({ point, color: ACTIVE_KNOB })),
    ]);
  }
}

export function footprintLabels(footprint: Footprint): WorldLabel[] {
  const [, before, far, after] = cornersOf(footprint);
  return [before, after]
    .filter((corner) => vec3.distance(corner, far) > 0)
    .map((corner) => ({
      point: centreOf([corner, far]),
      text: metres(vec3.distance(corner, far)),
    }));
}

/** A solid's three lengths, on the edges that meet at its upper corner nearest to the eye. */
export function sizeLabels({ fields, world }: PlacedSolid, eye: Vec3): WorldLabel[] {
  const [width, height, depth] = fields.size;
  const away = (point: Vec3): number => vec3.distance(transformPoint(world, point), eye);
  const [corner] = [-width, width]
    .flatMap((x) => [-depth, depth].map((z): Vec3 => [x / 2, height, z / 2]))
    .sort((a, b) => away(a) - away(b));
  return sizeInMetres(fields, world.scale).map((length, axis) => ({
    point: transformPoint(world, corner.with(axis, axis === 1 ? height / 2 : 0) as Vec3),
    text: metres(length),
  }));
}
