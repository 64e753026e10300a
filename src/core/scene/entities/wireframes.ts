import type { TObject, TProperties } from '@sinclair/typebox';
import {
  add,
  compose,
  IDENTITY,
  scaled,
  times,
  type Transform,
  type Vec3,
} from '../../base/math/transform';
import { camera } from '../../model/components/builtIn/camera';
import { collider } from '../../model/components/builtIn/collider';
import { damage } from '../../model/components/builtIn/damage';
import { light } from '../../model/components/builtIn/light';
import { mover } from '../../model/components/builtIn/mover';
import { perception } from '../../model/components/builtIn/perception';
import { solid } from '../../model/components/builtIn/solid';
import { sound } from '../../model/components/builtIn/sound';
import { playerStart } from '../../model/components/builtIn/playerStart';
import { trigger } from '../../model/components/builtIn/trigger';
import type { ComponentType, FieldsOf } from '../../model/components/componentType';
import { componentsOfType, type Components } from '../../model/catalog/resolveComponents';
import { RADIANS } from '../../base/math/scalar';
import { Archetype } from './archetype';
import {
  shapeGeometryOf,
  shapeScale,
  isPrimitive,
  type PrimitiveFields,
  type PrimitiveGeometry,
} from './collisionShapes';

/** Lines that show what a component does, in its own axes. */
interface Wires {
  /** In pairs. */
  readonly points: readonly Vec3[];
  readonly color: string;
  /** Whether it shows while its entity is not selected. */
  readonly always?: boolean;
  /** How the points grow with the entity's scale. Without it, they are in metres whatever that is. */
  grow?(scale: Vec3): Vec3;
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

function shapePoints(shape: PrimitiveGeometry): Vec3[] {
  if (shape.type === 'box')
    return UNIT_BOX.map((corner) => times(corner, scaled(shape.halfExtents, 2)));
  if (shape.type === 'sphere') return capsule(shape.radius);
  const { radius, halfHeight } = shape;
  if (shape.type === 'capsule') return capsule(radius, halfHeight);
  const posts = around(4, (cos, sin) => [cos * radius, halfHeight, sin * radius]);
  return [
    ...ring(radius, halfHeight),
    ...ring(radius, -halfHeight),
    ...posts.flatMap((top) => [top, times(top, [1, -1, 1])]),
  ];
}

/** As the shape collides, which for a round one is not as its entity is stretched. */
const shapeWires = (fields: PrimitiveFields): Pick<Wires, 'points' | 'grow'> => ({
  points: shapePoints(shapeGeometryOf(fields, IDENTITY.scale)),
  grow: (scale) => shapeScale(fields.shape, scale),
});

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

/** The outline of a sight cone, level with the eyes. */
function wedge({ range, angle, eyeHeight }: FieldsOf<typeof perception>): Vec3[] {
  const rim = Array.from({ length: SEGMENTS + 1 }, (_, step): Vec3 => {
    const yaw = (step / SEGMENTS - 0.5) * angle * RADIANS;
    return [Math.sin(yaw) * range, eyeHeight, -Math.cos(yaw) * range];
  });
  return loop([[0, eyeHeight, 0], ...rim]);
}

function lightWires({ kind, color, range, outerAngle }: FieldsOf<typeof light>): Wires[] {
  if (kind === 'directional') return [{ points: arrow(2.5), color, always: true }];
  if (kind === 'point') return [{ points: capsule(range), color }];
  return [
    { points: cone(outerAngle, 1), color, always: true },
    { points: cone(outerAngle, range), color },
  ];
}

const drawing =
  <P extends TProperties>(
    type: ComponentType<P>,
    draw: (fields: TObject<P>['static']) => Wires[],
  ) =>
  (components: Components): Wireframe[] =>
    componentsOfType(components, type).flatMap(({ fields, transform }) =>
      draw(fields).map((wires) => ({
        ...wires,
        placeAt(world: Transform): Transform {
          const placed = compose(world, transform);
          return { ...placed, scale: wires.grow?.(placed.scale) ?? IDENTITY.scale };
        },
      })),
    );

export const [COLLIDER_COLOR, TRIGGER_COLOR] = ['#6dff7a', '#20e0ff'];

const drawings = [
  drawing(collider, (fields) =>
    isPrimitive(fields) ? [{ ...shapeWires(fields), color: COLLIDER_COLOR }] : [],
  ),
  drawing(trigger, (fields) => [{ ...shapeWires(fields), color: TRIGGER_COLOR, always: true }]),
  drawing(light, lightWires),
  drawing(camera, ({ fov }) => [{ points: frustum(fov), color: '#e0c8ff', always: true }]),
  drawing(damage, ({ range }) => [
    { points: ring(range, 0.1), color: '#ff4a3d', always: true },
    { points: capsule(range), color: '#ff4a3d' },
  ]),
  drawing(perception, (fields) => [
    { points: wedge(fields), color: '#ffd23c' },
    { points: ring(fields.hearing, 0.1), color: '#8fb8ff' },
  ]),
  drawing(sound, ({ range }) => [{ points: capsule(range), color: '#c9a0ff' }]),
  drawing(mover, ({ offset }) => [
    { points: [ORIGIN, offset, ...ring(0.2).map((at) => add(at, offset))], color: '#ff7ad9' },
  ]),
  drawing(playerStart, () => [{ points: arrow(2, 0.1), color: '#ffffff', always: true }]),
];

export const wireframesOf = (components: Components): Wireframe[] =>
  drawings.flatMap((draw) => draw(components));

/** The types that have wires that are `always` shown. A solid's are those of a cutter. */
const ALWAYS_DRAWN = new Set(
  [trigger, light, camera, damage, playerStart, solid].map(({ type }) => type),
);

/** Much quicker than finding its wires, when there are thousands to ask. */
export const mayAlwaysShowWires = (archetype: Archetype): boolean =>
  archetype.mayHave(({ type = '' }) => ALWAYS_DRAWN.has(type));
