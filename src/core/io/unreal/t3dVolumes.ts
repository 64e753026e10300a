import type { Vec3 } from '../../base/math/transform';
import { isNumber } from './actor';
import { linesOf, readAssignments, type Block } from './t3dSyntax';

/** In Unreal's axes and centimetres. */
export interface BrushBox {
  readonly centre: Vec3;
  readonly halfSize: Vec3;
  /** False if the brush is some other shape, which the box only encloses. */
  readonly isExact: boolean;
}

/** The side of the cube that a new volume starts as. */
const USUAL_SIDE = 200;
const TOLERANCE = 0.01;

const perAxis = (value: (axis: number) => number): Vec3 => [value(0), value(1), value(2)];

/** The box around a volume's polygons or, if the text has none, the one that its builder describes. */
export function brushBoxOf(brushBlocks: readonly Block[]): BrushBox {
  const lines = brushBlocks.flatMap(linesOf);
  const corners = lines
    .filter((line) => /^Vertex\s/i.test(line))
    .map((line) => line.slice('Vertex'.length).split(',').map(Number))
    .filter((corner) => corner.length === 3 && corner.every(isNumber));
  if (corners.length === 0) {
    const { X, Y, Z } = readAssignments(lines).values;
    const sides = [X, Y, Z].map((side) => (isNumber(side) ? Math.abs(side) : USUAL_SIDE));
    const isExact = !lines.some((line) => /\b(?!Cube)[A-Z]\w+Builder\b/.test(line));
    return { centre: [0, 0, 0], halfSize: perAxis((axis) => sides[axis] / 2), isExact };
  }
  const [low, high] = [Math.min, Math.max].map((pick) =>
    perAxis((axis) => corners.reduce((most, corner) => pick(most, corner[axis]), corners[0][axis])),
  );
  const sideOf = (value: number, axis: number): string =>
    value - low[axis] < TOLERANCE ? '-' : high[axis] - value < TOLERANCE ? '+' : '?';
  const places = new Set(corners.map((corner) => corner.map(sideOf).join('')));
  return {
    centre: perAxis((axis) => (low[axis] + high[axis]) / 2),
    halfSize: perAxis((axis) => (high[axis] - low[axis]) / 2),
    isExact: places.size === 8 && ![...places].join().includes('?'),
  };
}
