import { boundsOf, type MapBounds } from '../../base/math/plane';
import { boundsAround, insetInStretch } from '../graphs/stretch';
import { courseIndexOf } from '../graphs/courseIndex';
import { depthInPolygon, type Polygon } from '../graphs/areas';
import { type Graph } from '../graphs/graphs';
import type { Level } from '../../model/level/level';
import { gridOf } from '../../model/heightfield/grid';

/** A shape on the map, as the distance to its edge, which is positive inside it. */
export interface FlatShape {
  /** Together they cover the shape. */
  readonly boxes: readonly MapBounds[];
  /** About how large a cell may be, for the shape to keep its look. */
  readonly detail: number;
  inset(x: number, z: number, box: number): number;
}

const CELLS_ACROSS = 80;

export function polygonShape(polygon: Polygon): FlatShape {
  const box = boundsOf(polygon);
  return {
    boxes: [box],
    detail: Math.max(box.maxX - box.minX, box.maxZ - box.minZ, 1) / CELLS_ACROSS,
    inset: (x, z) => depthInPolygon(polygon, x, z),
  };
}

/** The shape of a road or river. */
export function courseShape(level: Level, { nodes }: Graph): FlatShape {
  const { byNode } = courseIndexOf(level);
  const stretches = nodes.flatMap((id) => byNode.get(id) ?? []);
  const detail = stretches.reduce(
    (most, { from, to }) =>
      Math.max(most, from.halfWidth / 4, Math.hypot(to.x - from.x, to.z - from.z) / 4),
    0.25,
  );
  return {
    boxes: stretches.map((stretch) => boundsAround(stretch, (halfWidth) => halfWidth)),
    detail,
    inset: (x, z, box) => insetInStretch(stretches[box], x, z),
  };
}

export interface ShapeQuads {
  /** Four points for each cell, in the order of `flatQuads`. */
  readonly corners: readonly number[];
  /** At each corner. It lets a shader cut out the exact edge, however concave. */
  readonly insets: readonly number[];
}

/** Covers a shape with cells that line up with the terrain's, so that they can lie close upon it. */
export function shapeQuads(
  level: Level,
  { boxes, detail, inset }: FlatShape,
  heightAt: (x: number, z: number, inset: number) => number,
): ShapeQuads {
  const { origin = [0, 0], spacing = 1 } = gridOf(level) ?? {};
  const size = spacing * 2 ** Math.ceil(Math.log2(detail / spacing));
  const rows = new Map<number, Map<number, number>>();
  for (const [box, { minX, minZ, maxX, maxZ }] of boxes.entries()) {
    const [left, top] = [minX - origin[0], minZ - origin[1]].map((at) => Math.floor(at / size) - 1);
    const [across, along] = [maxX - minX, maxZ - minZ].map((span) => span / size + 4);
    for (let down = 0; down < along; down++) {
      const row = rows.get(top + down) ?? new Map<number, number>();
      rows.set(top + down, row);
      for (let step = 0; step < across; step++) {
        const found = inset(origin[0] + (left + step) * size, origin[1] + (top + down) * size, box);
        row.set(left + step, Math.max(found, row.get(left + step) ?? -Infinity));
      }
    }
  }

  const [corners, insets]: number[][] = [[], []];
  for (const [row, columns] of rows) {
    for (const column of columns.keys()) {
      const cell = [0, 1, 2, 3].map(
        (at) => rows.get(row + (at >> 1))?.get(column + (at & 1)) ?? -size,
      );
      if (cell.every((value) => value <= 0)) continue;
      for (const [at, value] of cell.entries()) {
        const [x, z] = [
          origin[0] + (column + (at & 1)) * size,
          origin[1] + (row + (at >> 1)) * size,
        ];
        corners.push(x, heightAt(x, z, value), z);
        insets.push(value);
      }
    }
  }
  return { corners, insets };
}
