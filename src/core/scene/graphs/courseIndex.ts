import { incremental } from '../../base/memo';
import { emptyLevel, type Level } from '../../model/level/level';
import { Table, type Difference } from '../../records/table';
import { gridOf } from '../../model/heightfield/grid';
import { curveOf, isCourseNode } from './curve';
import type { GraphNode } from '../../model/graphs/graphNode';
import { graphFields, graphsHolding, rewires, successorsOf, withNeighbours } from './graphs';
import { riverKind, roadKind } from '../../model/graphs/kinds';
import { withBridges, type BridgedCourses } from './bridgedCourses';
import type { Stretch } from './stretch';
import { NO_STRETCHES, withStretches } from './stretchIndex';

/** A level's roads and rivers, with the roads led over their bridges. */
export type CourseIndex = Pick<BridgedCourses, 'byNode' | 'byChunk' | 'spans'>;

const EMPTY: BridgedCourses = {
  ...NO_STRETCHES,
  spans: Table.of(),
  surveys: Table.of(),
  drawn: NO_STRETCHES,
  level: emptyLevel,
};

function stretchesFrom(level: Level, node: string): Stretch[] | undefined {
  const nodes = level.graphNodes;
  if (!isCourseNode(nodes.get(node))) return undefined;
  const { kind } = nodes.get(node)!;
  const isRiver = kind === riverKind.kind;
  const [graph] = graphsHolding(level, [node]);
  const { layer, bridges = false } = isRiver ? {} : graphFields(level, graph, roadKind);
  const stretches = successorsOf(nodes, node)
    .filter((next) => next !== node && nodes.get(next)!.kind === kind)
    .flatMap((next) => {
      const curve = curveOf(level, [node, next]);
      return curve
        .slice(1)
        .map((to, i) => ({ node, next, isRiver, layer, bridges, from: curve[i], to }));
    });
  return stretches.length > 0 ? stretches : undefined;
}

const changesWholeRoad = ({ before, after }: Difference<GraphNode>): boolean =>
  before?.layer !== after?.layer || before?.bridges !== after?.bridges;

/** The nodes whose outgoing links may have another shape in `level` than they had in `old`. */
function staleNodes({ level: old, drawn }: BridgedCourses, level: Level): Set<string> {
  const edits = old.graphNodes.diff(level.graphNodes);
  const hasCourses = drawn.byNode.size > 0;
  if (!hasCourses && !edits.some(({ after }) => isCourseNode(after))) return new Set();

  const around = (nodes: Table<GraphNode>, ids: Iterable<string>): string[] => [
    ...withNeighbours(nodes, ids),
  ];
  const regrouped = edits
    .filter((edit) => rewires(edit) || changesWholeRoad(edit))
    .map(({ id }) => id);
  const cutOff = around(old.graphNodes, regrouped);
  const resculpted = hasCourses
    ? [...old.heights.diff(level.heights), ...old.water.diff(level.water)]
        .flatMap(({ id }) => drawn.byChunk.get(id) ?? [])
        .flatMap(({ node }) => [node, ...successorsOf(level.graphNodes, node)])
    : [];
  const moved = new Set([...edits.map(({ id }) => id), ...resculpted]);
  return new Set([
    // A node bends the links of its neighbours, and some of those leave from one step farther off.
    ...around(level.graphNodes, around(level.graphNodes, moved)),
    ...graphsHolding(level, cutOff).flatMap(({ nodes }) => nodes),
  ]);
}

function advance(old: BridgedCourses, level: Level): BridgedCourses {
  const drawn = withStretches(
    old.drawn,
    gridOf(level),
    Array.from(staleNodes(old, level), (id) => [id, stretchesFrom(level, id)] as const),
  );
  return withBridges(old, drawn, level);
}

// Another terrain has other chunks and heights, so it starts afresh.
const versionOf = incremental<Level, BridgedCourses>(
  (level) => gridOf(level) ?? level.graphNodes.lineage,
  (level, last = EMPTY) => advance(last, level),
);

/** Its cost is that of the difference from the last version of the level that was asked about. */
export const courseIndexOf = (level: Level): CourseIndex =>
  level.graphNodes.size === 0 ? EMPTY : versionOf(level);
