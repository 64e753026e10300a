import { Group, Mesh } from 'three';
import { partWith } from '../../src/core/io/library';
import type { ShapePart } from '../../src/core/io/models';
import { shapePart } from '../../src/three/models/shapeParts';

const limbs = (side: number): [ShapePart['type'], object][] => [
  ['cylinder', { radius: 0.06, height: 0.88, taper: 1.55, position: [0.1 * side, 0.46, 0] }],
  ['box', { size: [0.11, 0.07, 0.25], position: [0.1 * side, 0.035, -0.05] }],
  [
    'cylinder',
    {
      radius: 0.038,
      height: 0.64,
      taper: 1.5,
      position: [0.26 * side, 1.14, 0],
      rotation: [0, 0, 6 * side],
    },
  ],
  ['sphere', { radius: 0.07, position: [0.215 * side, 1.44, 0] }],
];

const SHAPES: [ShapePart['type'], object][] = [
  ...limbs(-1),
  ...limbs(1),
  [
    'cylinder',
    { radius: 0.18, height: 0.62, taper: 1.2, position: [0, 1.19, 0], scale: [1, 1, 0.6] },
  ],
  ['cylinder', { radius: 0.05, height: 0.1, position: [0, 1.54, 0] }],
  ['sphere', { radius: 0.12, sides: 10, position: [0, 1.68, 0], scale: [0.85, 1, 0.92] }],
];

/** A person of 1.8 m, facing -Z. */
export function createFigure(): Group {
  const meshes = SHAPES.map(([type, values]) => {
    const { geometry, material } = shapePart(
      partWith(type, { color: '#7f9cc0', ...values }) as ShapePart,
    );
    return Object.assign(new Mesh(geometry, material), { castShadow: true });
  });
  return new Group().add(...meshes);
}
