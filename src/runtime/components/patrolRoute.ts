import type { Random } from '../../core/base';
import { patrolKind } from '../../core/model/graphs';
import type { Level } from '../../core/model/level';
import { graphAround, graphFields, predecessorsOf, successorsOf } from '../../core/scene/graphs';

type Nodes = Level['graphNodes'];

/** The nodes reachable from `first` through `next`, in breadth-first order. */
function reach(first: string, next: (id: string) => readonly string[]): Set<string> {
  const found = new Set([first]);
  for (const id of found) for (const other of next(id)) found.add(other);
  return found;
}

/**
 * The links that a guard follows backwards, each as the way he goes. Where two routes are joined
 * head to head, he goes on from the end of his own against the arrows of the other.
 */
function reversedWays(nodes: Nodes, head: string): Map<string, string[]> {
  const downstream = (id: string): Set<string> => reach(id, (at) => successorsOf(nodes, at));
  const reached = downstream(head);
  const ways = new Map<string, string[]>();
  for (const id of reached) {
    const onward = successorsOf(nodes, id).filter((next) => !ways.get(next)?.includes(id));
    const cameBackwards = onward.length < successorsOf(nodes, id).length;
    if (onward.length > 0 && !cameBackwards) continue;
    ways.set(
      id,
      predecessorsOf(nodes, id).filter((other) => !reached.has(other)),
    );
    for (const other of ways.get(id)!) for (const next of downstream(other)) reached.add(next);
  }
  return ways;
}

/** The nodes that a guard visits, for ever. At a fork he picks a way at random. */
export function* patrolRoute(
  level: Level,
  first: string,
  random: Random,
): Generator<string, never> {
  const nodes = level.graphNodes;
  const graph = graphAround(nodes, first);
  const { mode } = graphFields(level, graph, patrolKind);
  const upstream = reach(first, (id) => predecessorsOf(nodes, id));
  const head =
    graph.nodes.find((id) => upstream.has(id) && predecessorsOf(nodes, id).length === 0) ?? first;
  const reversed = reversedWays(nodes, head);
  const isReversed = (from: string, to: string): boolean =>
    reversed.get(to)?.includes(from) ?? false;
  const waysFrom = (at: string, forward: boolean): string[] => [
    ...successorsOf(nodes, at).filter((to) => isReversed(at, to) !== forward),
    ...predecessorsOf(nodes, at).filter((from) => isReversed(from, at) === forward),
  ];

  let forward = true;
  let previous: string | undefined;
  for (let at = first; ;) {
    yield at;
    let ways = waysFrom(at, forward);
    if (mode === 'backAndForth' && ways.length === 0) {
      forward = !forward;
      ways = waysFrom(at, forward);
      // Where two routes are joined tail to tail, he goes on into the other.
      if (ways.length > 1) ways = ways.filter((way) => way !== previous);
    }
    [previous, at] = [at, ways[ways.length > 1 ? Math.floor(random() * ways.length) : 0] ?? head];
  }
}
