import { incremental } from '../../base/memo';
import type { Level } from '../../model/level/level';
import { sameValue } from '../../records/json';
import { Table } from '../../records/table';
import { chunkId, HEIGHTS } from '../../model/heightfield/channel';
import { chunksIn, gridOf, type Grid } from '../../model/heightfield/grid';
import { chunkOfSample, nearestSample, regionCovering } from '../../model/heightfield/samples';
import { compareText } from '../../base/text';
import { curveOf, isCourseNode } from './curve';
import type { GraphNode } from '../../model/graphs/graphNode';
import { graphFields, graphsHolding, rewires, successorsOf, withNeighbours } from './graphs';
import { riverKind, roadKind } from '../../model/graphs/kinds';
import { stretchBounds, type Stretch } from './stretch';

/** A level's roads and rivers, cut into stretches. A list that an edit left alone is the same object. */
export interface CourseIndex {
  /** By the node that their link leaves. */
  readonly byNode: Table<readonly Stretch[]>;
  /** By the ids of the chunks that they reach. What is beyond the terrain counts to its edge. */
  readonly byChunk: Table<readonly Stretch[]>;
}

/** An index with what it was made from. */
type Version = CourseIndex & Pick<Level, 'graphNodes' | 'heights' | 'water'>;

const EMPTY: Version = {
  byNode: Table.of(),
  byChunk: Table.of(),
  graphNodes: Table.of(),
  heights: Table.of(),
  water: Table.of(),
};

/** The key in `byChunk` for a point. A level without terrain is all one chunk. */
export const chunkKeyAt = (grid: Grid | undefined, x: number, z: number): string =>
  grid ? chunkId(HEIGHTS, chunkOfSample(...nearestSample(grid, x, z))) : '';

function chunkKeysOf(grid: Grid | undefined, stretch: Stretch): string[] {
  if (!grid) return [''];
  const region = regionCovering(grid, stretchBounds(stretch, grid.spacing));
  return chunksIn(region).map((place) => chunkId(HEIGHTS, place));
}

function stretchesFrom(level: Level, node: string): Stretch[] | undefined {
  const nodes = level.graphNodes;
  if (!isCourseNode(nodes.get(node))) return undefined;
  const { kind } = nodes.get(node)!;
  const isRiver = kind === riverKind.kind;
  const [graph] = graphsHolding(level, [node]);
  const layer = isRiver ? undefined : graphFields(level, graph, roadKind).layer;
  const stretches = successorsOf(nodes, node)
    .filter((next) => next !== node && nodes.get(next)!.kind === kind)
    .map((next) => curveOf(level, [node, next]))
    .flatMap((curve) =>
      curve.slice(1).map((to, i) => ({ node, isRiver, layer, from: curve[i], to })),
    );
  return stretches.length > 0 ? stretches : undefined;
}

/** The nodes whose outgoing links may have another shape in `level` than they had in `old`. */
function staleNodes(old: Version, level: Level): Set<string> {
  const edits = old.graphNodes.diff(level.graphNodes);
  const hasCourses = old.byNode.size > 0;
  if (!hasCourses && !edits.some(({ after }) => isCourseNode(after))) return new Set();

  const around = (nodes: Table<GraphNode>, ids: Iterable<string>): string[] => [
    ...withNeighbours(nodes, ids),
  ];
  const regrouped = edits
    .filter((edit) => rewires(edit) || edit.before?.layer !== edit.after?.layer)
    .map(({ id }) => id);
  const cutOff = around(old.graphNodes, regrouped);
  const resculpted = hasCourses
    ? [...old.heights.diff(level.heights), ...old.water.diff(level.water)]
        .flatMap(({ id }) => old.byChunk.get(id) ?? [])
        .flatMap(({ node }) => [node, ...successorsOf(level.graphNodes, node)])
    : [];
  const moved = new Set([...edits.map(({ id }) => id), ...resculpted]);
  return new Set([
    // A node bends the links of its neighbours, and some of those leave from one step farther off.
    ...around(level.graphNodes, around(level.graphNodes, moved)),
    // The layer is graph-wide.
    ...graphsHolding(level, cutOff).flatMap(({ nodes }) => nodes),
  ]);
}

function advance(old: Version, level: Level): Version {
  const { graphNodes, heights, water } = level;
  const grid = gridOf(level);
  const changed = new Map(
    [...staleNodes(old, level)]
      .map((id) => [id, stretchesFrom(level, id)] as const)
      .filter(([id, stretches]) => !sameValue(stretches, old.byNode.get(id))),
  );
  const lists = new Map<string, Stretch[]>();
  const listOf = (key: string): Stretch[] => {
    if (!lists.has(key))
      lists.set(key, old.byChunk.get(key)?.filter(({ node }) => !changed.has(node)) ?? []);
    return lists.get(key)!;
  };
  for (const [id, stretches = []] of changed) {
    for (const stretch of old.byNode.get(id) ?? []) chunkKeysOf(grid, stretch).forEach(listOf);
    for (const stretch of stretches)
      for (const key of chunkKeysOf(grid, stretch)) listOf(key).push(stretch);
  }
  // Sorted, so that sums over a list do not depend on the order of the edits that made it.
  const byChunk = old.byChunk.with(
    [...lists].map(([key, list]) => [
      key,
      list.length > 0 ? list.sort((a, b) => compareText(a.node, b.node)) : undefined,
    ]),
  );
  return { graphNodes, heights, water, byNode: old.byNode.with(changed), byChunk };
}

// Another terrain has other chunks and heights, so it starts afresh.
const versionOf = incremental<Level, Version>(
  (level) => gridOf(level) ?? level.graphNodes.lineage,
  (level, last = EMPTY) => advance(last, level),
);

/** Its cost is that of the difference from the last version of the level that was asked about. */
export const courseIndexOf = (level: Level): CourseIndex =>
  level.graphNodes.size === 0 ? EMPTY : versionOf(level);
