import { instanceOfIdPath, pieceId } from '../../base/ids';
import { distanceOnMap } from '../../base/math/plane';
import type { Vec3 } from '../../base/math/transform';
import { fieldsOf } from '../../model/catalog/resolveComponents';
import type { GraphNode } from '../../model/graphs/graphNode';
import { isGate, rowKind, type RowFields } from '../../model/graphs/rowKind';
import type { Table } from '../../records/table';
import { predecessorsOf, successorsOf, type Graph } from '../graphs/graphs';
import { lengthOnMap, rotationAlong, type HeightFinder } from '../links/piece';
import { rowLine } from './rowLine';

/** In metres. Nodes that are closer have nothing between them, and share a post. */
const SAME_SPOT = 0.01;

/** What holds for a whole row. */
export interface RowStyle extends Omit<RowFields, 'open'> {
  /** Of a level row, in world space. */
  readonly height?: number;
}

/** The pieces of one link. Each y is a height above the ground. */
export interface RowRun {
  readonly id: string;
  readonly line: readonly Vec3[];
  readonly count: number;
}

interface Post {
  readonly point: Vec3;
  readonly yaw: number;
}

/** What one node and the links that leave it are to carry. It costs the same however many pieces that is. */
export interface RowPlan {
  readonly kind: 'row';
  readonly node: string;
  readonly style: RowStyle;
  readonly runs: readonly RowRun[];
  readonly posts: readonly Post[];
}

export function rowStyleOf(nodes: Table<GraphNode>, row: Graph, heightAt: HeightFinder): RowStyle {
  const { open, ...style } = fieldsOf(rowKind, nodes.get(row.nodes[0])!);
  if (style.follow !== 'level') return style;
  const height = row.nodes.reduce((highest, id) => {
    const [x, above, z] = nodes.get(id)!.position ?? [0, 0, 0];
    return Math.max(highest, heightAt(x, z) + above);
  }, -Infinity);
  return { ...style, height };
}

/** A link's part of a piece's id, which has no slash, since that would lead into an instance. */
const nameOfTarget = (from: string, to: string): string =>
  instanceOfIdPath(from) === instanceOfIdPath(to)
    ? to.slice(to.lastIndexOf('/') + 1)
    : `.${to.replaceAll('/', '.')}`;

export function planRow(nodes: Table<GraphNode>, node: string, style: RowStyle): RowPlan {
  const isOfRow = (id: string): boolean => id !== node && nodes.get(id)!.kind === rowKind.kind;
  const sources = predecessorsOf(nodes, node).filter(isOfRow);
  const leaving = successorsOf(nodes, node)
    .filter(isOfRow)
    .map((to) => ({ to, line: rowLine(nodes, [node, to], style) }));
  const arriving = sources.map((from) => rowLine(nodes, [from, node], style));

  const runs = leaving.flatMap(({ to, line }) => {
    const length = lengthOnMap(line);
    // Of two links between the same nodes, one carries the pieces.
    const isDoubled = to < node && sources.includes(to) && !isGate(nodes.get(to)!, node);
    if (isGate(nodes.get(node)!, to) || isDoubled || !(length > SAME_SPOT)) return [];
    const count = Math.max(1, Math.round(length / style.spacing));
    return { id: pieceId(node, nameOfTarget(node, to)), line, count };
  });

  // With an offset, the lines at a junction may end in different places, and each gets its post.
  const ends = [
    ...leaving.map(({ line }) => ({ point: line[0], yaw: rotationAlong(line[0], line[1])[1] })),
    ...arriving.map((line) => ({
      point: line.at(-1)!,
      yaw: rotationAlong(line.at(-2)!, line.at(-1)!)[1],
    })),
  ];
  const posts: Post[] = [];
  for (const end of ends)
    if (!posts.some(({ point }) => distanceOnMap(point, end.point) < SAME_SPOT)) posts.push(end);
  if (posts.length === 0) posts.push({ point: nodes.get(node)!.position ?? [0, 0, 0], yaw: 0 });
  return { kind: 'row', node, style, runs, posts };
}

/** What stands at one place of a row. It may be several things, or none. */
export type Repeated = Pick<RowFields, 'object' | 'doodad' | 'prefab'>;

export const postOf = ({ post, postDoodad, postPrefab }: RowStyle): Repeated => ({
  object: post,
  doodad: postDoodad,
  prefab: postPrefab,
});

export const isEmpty = ({ object, doodad, prefab }: Repeated): boolean =>
  !object && !doodad && !prefab;

/** How many places along its links a plan fills, without its posts. */
export const placesIn = ({ style, runs }: RowPlan): number =>
  isEmpty(style) ? 0 : runs.reduce((sum, { count }) => sum + count, 0);
