import type { Catalog } from '../catalog/catalog';
import { endOf, nodeTitle, pinAt, SIDES, wiresOf, wireType, type Graph } from './graph';
import type { NodeLibrary } from './nodeDefinition';
import type { NodeDoc, Wire } from './nodeDoc';

export interface Dependencies {
  /** Each node comes after those whose values it needs. Incomplete if there is a cycle. */
  readonly order: readonly string[];
  /** Nodes that each feed the next, and the last the first. */
  readonly cycle?: readonly string[];
}

/** Flow may loop, but not through reroutes alone, which would have no type once cut loose. */
export const mayLoop = (graph: Graph, wire: Wire): boolean =>
  wireType(graph, wire) === 'exec' &&
  SIDES.some((side) => pinAt(graph, endOf(wire, side))?.type !== 'pass');

/** Walks the data wires that lead to some nodes. It keeps its own stack, as a chain may be long. */
export function dependenciesOf(graph: Graph, roots: Iterable<string>): Dependencies {
  const done = new Set<string>();
  const path = new Map<string, string[]>();
  const stack: string[] = [];
  const enter = (id: string): void => {
    const sources = wiresOf(graph.doc, id, 'inputs')
      .filter(([, wire]) => graph.doc.nodes.has(wire.from) && !mayLoop(graph, wire))
      .map(([, wire]) => wire.from);
    path.set(id, sources);
    stack.push(id);
  };
  for (const root of roots) {
    if (!done.has(root)) enter(root);
    while (stack.length > 0) {
      const source = path.get(stack.at(-1)!)!.pop();
      if (source === undefined) {
        path.delete(stack.at(-1)!);
        done.add(stack.pop()!);
      } else if (path.has(source)) {
        return { order: [...done], cycle: stack.slice(stack.indexOf(source)).reverse() };
      } else if (!done.has(source)) enter(source);
    }
  }
  return { order: [...done] };
}

/** The nodes of a loop of data wires, if there is one. Flow may loop. */
export const findCycle = (
  doc: NodeDoc,
  library: NodeLibrary,
  catalog: Catalog,
): readonly string[] | undefined =>
  dependenciesOf(
    { doc, library, catalog },
    doc.nodes.sorted().map(([id]) => id),
  ).cycle;

const MAX_NAMED = 6;

/** "Add → Clamp → Add". */
export function describeCycle(graph: Graph, cycle: readonly string[]): string {
  const titles = cycle.slice(0, MAX_NAMED).map((id) => nodeTitle(graph, id));
  return [...titles, ...(cycle.length > MAX_NAMED ? ['…'] : []), titles[0]].join(' → ');
}
