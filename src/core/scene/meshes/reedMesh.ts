import { boundsOf } from '../../base/math/plane';
import { scramble, seededRandom } from '../../base/random';
import { isInsidePolygon, type Polygon } from '../graphs/areas';
import { groundHeight } from '../terrain/ground';
import type { Level } from '../../model/level/level';
import { upwardNormals, type TriangleMesh } from '../../base/math/triangleMesh';

const MOST_TUFTS = 1200;
const LEAST_APART = 2;
const BLADES = 5;
const [ROOT, TIP] = [
  [0.05, 0.09, 0.02],
  [0.3, 0.33, 0.08],
];

export interface ReedMesh extends Omit<TriangleMesh, 'uvs'> {
  /** Linear red, green and blue. */
  readonly colors: Float32Array;
}

/** Tufts all over a swamp. Each is seeded by its place, so they hold still as the outline is dragged. */
export function reedMesh(level: Level, polygon: Polygon): ReedMesh {
  const { minX, minZ, maxX, maxZ } = boundsOf(polygon);
  const sparsest = Math.max(maxX - minX, maxZ - minZ) / Math.sqrt(MOST_TUFTS);
  const apart = 2 ** Math.ceil(Math.log2(Math.max(LEAST_APART, sparsest)));
  const [left, top] = [Math.floor(minX / apart), Math.floor(minZ / apart)];
  const [positions, colors]: number[][] = [[], []];
  for (let row = 0; row <= (maxZ - minZ) / apart + 1; row++) {
    for (let column = 0; column <= (maxX - minX) / apart + 1; column++) {
      const random = seededRandom(scramble(left + column) + top + row);
      const [x, z] = [(left + column + random()) * apart, (top + row + random()) * apart];
      if (random() < 0.3 || !isInsidePolygon(polygon, x, z)) continue;
      const y = groundHeight(level, x, z);
      for (let blade = 0; blade < BLADES; blade++) {
        const [turn, lean, height] = [
          2 * Math.PI * random(),
          0.1 + 0.4 * random(),
          0.6 + 0.7 * random(),
        ];
        const [dx, dz] = [Math.cos(turn), Math.sin(turn)];
        const [a, b] = [-0.06, 0.06].map((side) => [x - dz * side, y, z + dx * side]);
        const tip = [x + dx * lean, y + height, z + dz * lean];
        // Once for each side, so that both are lit as if they faced the sky.
        positions.push(...a, ...b, ...tip, ...b, ...a, ...tip);
        colors.push(...ROOT, ...ROOT, ...TIP, ...ROOT, ...ROOT, ...TIP);
      }
    }
  }
  return {
    positions: new Float32Array(positions),
    normals: upwardNormals(positions.length),
    colors: new Float32Array(colors),
  };
}
