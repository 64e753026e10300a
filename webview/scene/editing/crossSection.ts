import { Box2, ShapeUtils, Vector2, Vector3, type BufferGeometry, type Matrix4 } from 'three';

/** Points of a cut that are within a tenth of a millimetre are one. */
const keyOf = ({ x, y }: Vector2): string => `${Math.round(x * 1e4)} ${Math.round(y * 1e4)}`;

/** The closed lines in which a level plane meets a mesh, as x and z. Those round a hole run anticlockwise. */
function loopsOf(geometry: BufferGeometry, matrix: Matrix4, height: number): Vector2[][] {
  const [{ index }, positions] = [geometry, geometry.getAttribute('position')];
  const corners = [new Vector3(), new Vector3(), new Vector3()];
  const crossing = (low: Vector3, high: Vector3): Vector2 => {
    const { x, z } = low.clone().lerp(high, (height - low.y) / (high.y - low.y));
    return new Vector2(x, z);
  };
  const onward = new Map<string, Vector2[]>();
  for (let at = 0; at + 2 < (index ?? positions).count; at += 3) {
    corners.forEach((corner, step) =>
      corner
        .fromBufferAttribute(positions, index?.getX(at + step) ?? at + step)
        .applyMatrix4(matrix),
    );
    let from: Vector2 | undefined;
    let to: Vector2 | undefined;
    for (let edge = 0; edge < 3; edge++) {
      const [start, end] = [corners[edge], corners[(edge + 1) % 3]];
      if (start.y > height && end.y <= height) from = crossing(end, start);
      if (start.y <= height && end.y > height) to = crossing(start, end);
    }
    if (from && to && keyOf(from) !== keyOf(to))
      onward.set(keyOf(from), [...(onward.get(keyOf(from)) ?? []), to]);
  }
  const loops: Vector2[][] = [];
  for (const [start, nexts] of onward) {
    while (nexts.length > 0) {
      const loop: Vector2[] = [];
      let point = nexts.pop();
      for (; point && keyOf(point) !== start; point = onward.get(keyOf(point))?.pop())
        loop.push(point);
      if (point) loops.push([...loop, point]);
    }
  }
  return loops;
}

/**
 * The triangles that close a mesh where it is cut at a height, as x and z of each corner. A mesh that is
 * open there, such as a single sheet, has none.
 */
export function crossSection(geometry: BufferGeometry, matrix: Matrix4, height: number): Vector2[] {
  const loops = loopsOf(geometry, matrix, height)
    .map((points) => ({
      points,
      area: -ShapeUtils.area(points),
      box: new Box2().setFromPoints(points),
      holes: [] as Vector2[][],
    }))
    .sort((a, b) => a.area - b.area);
  const outlines = loops.filter(({ area }) => area > 0);
  for (const { points, area, box } of loops)
    if (area < 0)
      outlines.find((each) => each.area >= -area && each.box.containsBox(box))?.holes.push(points);
  return outlines.flatMap(({ points, holes }) => {
    const triangles = ShapeUtils.triangulateShape(points, holes);
    const all = points.concat(...holes);
    return triangles.flat().map((corner) => all[corner]);
  });
}
