import { lengthOf } from '../../base/math/plane';
import { add, type Vec3 } from '../../base/math/transform';
import { wallKind } from '../../model/graphs/kinds';
import type { Level } from '../../model/level/level';
import { graphFields, type Graph } from '../graphs/graphs';
import { nodeTransform } from '../links/nodePlace';
import { segmentsOfWall } from '../links/walls';
import { flatMesh, type TriangleMesh } from '../../base/math/triangleMesh';

/** How far a wall goes on under the ground, so that no gap opens on a slope. */
const FOOTING = 0.6;
/** How much wider and higher the post at each node is. It covers the joint between two links. */
const POST_EXTRA = 0.2;

/** A block's faces, anticlockwise from outside. A corner's bits pick its far end, top and left side. */
const FACES = [
  { corners: [0, 1, 3, 2], across: 'length', up: 'height' },
  { corners: [5, 4, 6, 7], across: 'length', up: 'height' },
  { corners: [4, 0, 2, 6], across: 'side', up: 'height' },
  { corners: [1, 5, 7, 3], across: 'side', up: 'height' },
  { corners: [2, 3, 7, 6], across: 'length', up: 'side' },
  { corners: [4, 5, 1, 0], across: 'length', up: 'side' },
] as const;

type Vertex = { readonly position: Vec3; readonly uv: [number, number] };

/** An upright block. Its texture coordinates are in metres, so that courses of stone stay level. */
function block(from: Vec3, to: Vec3, height: number, thickness: number): Vertex[] {
  const length = lengthOf(to[0] - from[0], to[2] - from[2]);
  const [dx, dz] = [(to[0] - from[0]) / length, (to[2] - from[2]) / length];
  return FACES.flatMap(({ corners, across, up }) =>
    [0, 1, 2, 0, 2, 3].map((index): Vertex => {
      const bits = corners[index];
      const side = (bits & 4 ? -0.5 : 0.5) * thickness;
      const [x, y, z] = add(bits & 1 ? to : from, [
        -dz * side,
        bits & 2 ? height : -FOOTING,
        dx * side,
      ]);
      const measures = { length: x * dx + z * dz, height: y, side: side + thickness / 2 };
      return { position: [x, y, z], uv: [measures[across], measures[up]] };
    }),
  );
}

/** A block for each piece of a wall, and a post at each node. */
export function wallMesh(level: Level, graph: Graph): TriangleMesh & { uvs: Float32Array } {
  const { height, thickness } = graphFields(level, graph, wallKind);
  const half = (thickness * Math.SQRT2 + POST_EXTRA) / 2;
  const vertices = [
    ...segmentsOfWall(level, graph).flatMap(({ from, to }) => block(from, to, height, thickness)),
    ...graph.nodes.flatMap((id) => {
      const { position } = nodeTransform(level, id);
      const [west, east] = [-half, half].map((x) => add(position, [x, 0, 0]));
      return block(west, east, height + POST_EXTRA, 2 * half);
    }),
  ];
  return {
    ...flatMesh(vertices.map(({ position }) => position)),
    uvs: new Float32Array(vertices.flatMap(({ uv }) => uv)),
  };
}
