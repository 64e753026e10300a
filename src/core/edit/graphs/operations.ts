import { InputError } from '../../base/errors';
import type { Level } from '../../model/level/level';
import { lerp, round4 } from '../../base/math/scalar';
import type { ProjectConfig } from '../../model/config/config';
import { own } from '../../records/json';
import { isCourseNode } from '../../scene/graphs/curve';
import { isGraphWide, nodeFields, type GraphKind } from '../../model/graphs/graphKind';
import { kindOfNode, mapPointOf, type GraphNode } from '../../model/graphs/graphNode';
import {
  graphsHolding,
  neighboursOf,
  successorsOf,
  withNodes,
  type Link,
} from '../../scene/graphs/graphs';
import { setNodeProperty, withProperty } from '../fields/nodeProperties';
import { gatesAmong, setGates } from '../things/gates';
import { graphKindOf } from '../../model/graphs/kinds';
import { middleOf } from '../../scene/links/linkPath';
import { lengthOf, type MapPoint } from '../../base/math/plane';
import { wayOf } from '../../scene/rows/linkWay';

const nodeAt = (level: Level, id: string): GraphNode => level.graphNodes.get(id)!;

const withNext = (level: Level, id: string, change: (next: readonly string[]) => string[]): Level =>
  withNodes(level, [[id, { ...nodeAt(level, id), next: change(nodeAt(level, id).next ?? []) }]]);

/** Starts a graph with a node on the ground. */
export function addNode(
  level: Level,
  kind: GraphKind,
  id: string,
  [x, z]: MapPoint,
  properties: Readonly<Record<string, unknown>> = {},
): Level {
  const node = Object.entries(properties)
    .filter(([key]) => key === 'editorLayer' || !Object.hasOwn(nodeFields, key))
    .reduce<GraphNode>((draft, [key, value]) => withProperty(draft, kind, key, value), {
      kind: kind.kind,
      position: [round4(x), 0, round4(z)],
    });
  return withNodes(level, [[id, node]]);
}

/** Puts a node elsewhere on the map, at the same height above the ground. */
export function slideNode(level: Level, id: string, [x, z]: MapPoint): Level {
  const node = nodeAt(level, id);
  return withNodes(level, [
    [id, { ...node, position: [round4(x), node.position?.[1] ?? 0, round4(z)] }],
  ]);
}

/** Why two nodes cannot be linked, if so. */
export function linkProblem(level: Level, [from, to]: Link): string | undefined {
  const [source, target] = [from, to].map((id) => kindOfNode(nodeAt(level, id)));
  if (from === to) return 'A node cannot be linked to itself.';
  if (source !== target)
    return `A ${source} node cannot be linked to a ${target} node: a graph is all of one kind.`;
  if (neighboursOf(level.graphNodes, from).includes(to)) return 'These nodes are linked already.';
  return undefined;
}

/** Makes one graph of two, with the source's layer and graph-wide properties. It throws if `linkProblem` objects. */
export function linkNodes(level: Level, config: ProjectConfig, [from, to]: Link): Level {
  const problem = linkProblem(level, [from, to]);
  if (problem) throw new InputError(problem);
  const kind = graphKindOf(config, kindOfNode(nodeAt(level, from)));
  const leader = nodeAt(level, graphsHolding(level, [from])[0].nodes[0]);
  const { editorLayer } = leader;
  const joined = graphsHolding(level, [to])[0]
    .nodes.filter((id) => nodeAt(level, id).editorLayer !== editorLayer)
    .map((id) => [id, { ...nodeAt(level, id), editorLayer }] as const);
  return Object.keys(kind.fields.properties)
    .filter((key) => isGraphWide(kind, key))
    .reduce(
      (draft, key) => setNodeProperty(draft, kind, [from], key, () => own(leader, key)),
      withNext(withNodes(level, joined), from, (next) => [...next, to]),
    );
}

/** What a new node takes from its neighbour: all of a road or river, but not, say, a patrol's wait. */
const inheritedFrom = (source: GraphNode, kind: GraphKind): Record<string, unknown> =>
  Object.fromEntries(
    Object.entries(source).filter(
      ([key]) => key === 'editorLayer' || isCourseNode(source) || isGraphWide(kind, key),
    ),
  );

/** Adds a node that `from` links to. */
export function extendGraph(
  level: Level,
  config: ProjectConfig,
  from: string,
  id: string,
  point: MapPoint,
): Level {
  const source = nodeAt(level, from);
  const kind = graphKindOf(config, kindOfNode(source));
  const added = addNode(level, kind, id, point, inheritedFrom(source, kind));
  return withNext(added, from, (next) => [...next, id]);
}

/** The links that have both ends among some nodes. */
export function linksAmong(level: Level, ids: readonly string[]): Link[] {
  const among = new Set(ids);
  return [...among].flatMap((from) =>
    successorsOf(level.graphNodes, from)
      .filter((to) => among.has(to))
      .map((to): Link => [from, to]),
  );
}

export const unlink = (level: Level, links: readonly Link[], config: ProjectConfig = {}): Level =>
  links.reduce(
    (draft, [from, to]) => withNext(draft, from, (next) => next.filter((id) => id !== to)),
    setGates(level, gatesAmong(level, config, links), false),
  );

export function reverseLinks(
  level: Level,
  links: readonly Link[],
  config: ProjectConfig = {},
): Level {
  const reversed = links.reduce(
    (draft, [from, to]) => withNext(draft, to, (next) => [...new Set([...next, from])]),
    unlink(level, links, config),
  );
  const gates = gatesAmong(level, config, links).map(([from, to]): Link => [to, from]);
  return setGates(reversed, gates, true);
}

export function halfwayAlong(level: Level, config: ProjectConfig, link: Link): MapPoint {
  const [x, , z] = middleOf(wayOf(level, config, link)).point;
  return [x, z];
}

/** Splits a link at a new node, whose height, width and depth lie between those of its ends. */
export function insertNode(
  level: Level,
  config: ProjectConfig,
  link: Link,
  id: string,
  point = halfwayAlong(level, config, link),
): Level {
  const [from, to] = link;
  const ends = link.map((end) => nodeAt(level, end));
  const [near, far] = ends.map(mapPointOf).map(([x, z]) => lengthOf(point[0] - x, point[1] - z));
  const between = ([a, b]: number[]): number => round4(lerp(a, b, near / (near + far || 1)));
  const kind = graphKindOf(config, kindOfNode(ends[0]));

  let node = nodeAt(addNode(level, kind, id, point, inheritedFrom(ends[0], kind)), id);
  for (const [key, field] of isCourseNode(node) ? Object.entries(kind.fields.properties) : []) {
    const values = ends.map((end) => own(end, key) ?? field.default);
    if (values.every((value) => typeof value === 'number'))
      node = withProperty(node, kind, key, between(values));
  }
  const above = between(ends.map(({ position }) => position?.[1] ?? 0));
  const [x, z] = mapPointOf(node);
  const split = withNext(
    withNodes(level, [[id, { ...node, position: [x, above, z], next: [to] }]]),
    from,
    (next) => next.map((target) => (target === to ? id : target)),
  );
  if (gatesAmong(level, config, [link]).length === 0) return split;
  return setGates(
    setGates(split, [link], false),
    [
      [from, id],
      [id, to],
    ],
    true,
  );
}
