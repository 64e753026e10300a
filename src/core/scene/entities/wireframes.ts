import type { TObject, TProperties } from '@sinclair/typebox';
import { camera } from '../../model/components/builtIn/camera';
import { collider } from '../../model/components/builtIn/collider';
import { damage } from '../../model/components/builtIn/damage';
import { light } from '../../model/components/builtIn/light';
import { mover } from '../../model/components/builtIn/mover';
import { playerStart } from '../../model/components/builtIn/playerStart';
import { trigger } from '../../model/components/builtIn/trigger';
import type { ComponentType, FieldsOf } from '../../model/components/componentType';
import { componentsOfType, type Components } from '../../model/catalog/resolveComponents';
import { RADIANS } from '../../base/math/scalar';
import {
  add,
  compose,
  IDENTITY,
  times,
  type Transform,
  type Vec3,
} from '../../base/math/transform';

/** Lines that show what a component does, in its own axes. */
interface Wires {
  /** In pairs. */
  readonly points: readonly Vec3[];
  readonly color: string;
  /** Whether it shows while its entity is not selected. */
  readonly always?: boolean;
}

export interface Wireframe extends Wires {
  /** The transform of the points, for an entity that stands at `world`. */
  placeAt(world: Transform): Transform;
}

const SEGMENTS = 32;
const ORIGIN: Vec3 = [0, 0, 0];

/** A cube's twelve edges, as pairs of corners whose bits pick the high x, y and z. */
export const UNIT_BOX: readonly Vec3[] = [
  0, 1, 2, 3, 4, 5, 6, 7, 0, 2, 1, 3, 4, 6, 5, 7, 0, 4, 1, 5, 2, 6, 3, 7,
].map((bits) => [1, 2, 4].map((bit) => (bits & bit ? 0.5 : -0.5)) as Vec3);

const loop = (corners: Vec3[]): Vec3[] =>
  corners.flatMap((corner, index) => [corner, corners[(index + 1) % corners.length]]);

const around = (steps: number, at: (cos: number, sin: number) => Vec3): Vec3[] =>
  Array.from({ length: steps }, (_, step) => {
    // Half a step on, no point of a circle lies on its equator, where a capsule's halves part.
    const angle = (2 * Math.PI * (step + (steps === SEGMENTS ? 0.5 : 0))) / steps;
    return at(Math.cos(angle), Math.sin(angle));
  });

const ring = (radius: number, y = 0): Vec3[] =>
  loop(around(SEGMENTS, (cos, sin) => [cos * radius, y, sin * radius]));

/** A sphere, with its halves pulled `half` up and down. */
function capsule(radius: number, half = 0): Vec3[] {
  const rise = (sin: number): number => sin * radius + Math.sign(sin) * half;
  return [
    ...ring(radius, half),
    ...(half > 0 ? ring(radius, -half) : []),
    ...loop(around(SEGMENTS, (cos, sin) => [cos * radius, rise(sin), 0])),
    ...loop(around(SEGMENTS, (cos, sin) => [0, rise(sin), cos * radius])),
  ];
}

function shape({ shape, size, radius, height }: FieldsOf<typeof collider>): Vec3[] {
  if (shape === 'sphere') return capsule(radius);
  if (shape === 'capsule') return capsule(radius, Math.max(0, height / 2 - radius));
  if (shape !== 'cylinder') return UNIT_BOX.map((corner) => times(corner, size));
  const posts = around(4, (cos, sin) => [cos * radius, height / 2, sin * radius]);
  return [
    ...ring(radius, height / 2),
    ...ring(radius, -height / 2),
    ...posts.flatMap((top) => [top, times(top, [1, -1, 1])]),
  ];
}

const pyramid = (base: Vec3[], ribs = base): Vec3[] => [
  ...loop(base),
  ...ribs.flatMap((corner) => [ORIGIN, corner]),
];

function cone(angle: number, length: number): Vec3[] {
  const [radius, depth] = [Math.sin, Math.cos].map((of) => of(angle * RADIANS) * length);
  const rim = (cos: number, sin: number): Vec3 => [cos * radius, sin * radius, -depth];
  return pyramid(around(SEGMENTS, rim), around(4, rim));
}

function frustum(fov: number): Vec3[] {
  const [x, depth] = [Math.sin, Math.cos].map((of) => of((fov / 2) * RADIANS) * 2);
  const y = (x * 9) / 16;
  return pyramid([
    [-x, -y, -depth],
    [x, -y, -depth],
    [x, y, -depth],
    [-x, y, -depth],
  ]);
}

function arrow(length: number, y = 0): Vec3[] {
  const tip: Vec3 = [0, y, -length];
  return [[0, y, 0], tip, tip, add(tip, [0.25, 0, 0.4]), tip, add(tip, [-0.25, 0, 0.4])];
}

function lightWires({ kind, color, range, outerAngle }: FieldsOf<typeof light>): Wires[] {
  if (kind === 'directional') return [{ points: arrow(2.5), color, always: true }];
  if (kind === 'point') return [{ points: capsule(range), color }];
  return [
    { points: cone(outerAngle, 1), color, always: true },
    { points: cone(outerAngle, range), color },
  ];
}

/** A shape grows with its entity. A range or a distance is in metres whatever the scale. */
const drawing =
  <P extends TProperties>(
    type: ComponentType<P>,
    measure: 'shape' | 'metres',
    draw: (fields: TObject<P>['static']) => Wires[],
  ) =>
  (components: Components): Wireframe[] =>
    componentsOfType(components, type).flatMap(({ fields, transform }) => {
      const placeAt = (world: Transform): Transform => ({
        ...compose(world, transform),
        ...(measure === 'metres' && { scale: IDENTITY.scale }),
      });
      return draw(fields).map((wires) => ({ ...wires, placeAt }));
    });

const drawings = [
  drawing(collider, 'shape', (fields) => [{ points: shape(fields), color: '#6dff7a' }]),
  drawing(trigger, 'shape', (fields) => [
    { points: shape(fields), color: '#20e0ff', always: true },
  ]),
  drawing(light, 'metres', lightWires),
  drawing(camera, 'metres', ({ fov }) => [
    { points: frustum(fov), color: '#e0c8ff', always: true },
  ]),
  drawing(damage, 'metres', ({ range }) => [
    { points: ring(range, 0.1), color: '#ff4a3d', always: true },
    { points: capsule(range), color: '#ff4a3d' },
  ]),
  drawing(mover, 'metres', ({ offset }) => [
    { points: [ORIGIN, offset, ...ring(0.2).map((at) => add(at, offset))], color: '#ff7ad9' },
  ]),
  drawing(playerStart, 'metres', () => [{ points: arrow(2, 0.1), color: '#ffffff', always: true }]),
];

export const wireframesOf = (components: Components): Wireframe[] =>
  drawings.flatMap((draw) => draw(components));
