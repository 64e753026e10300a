import type { Problem } from '../../records/problem';
import { didYouMean } from '../../base/words';
import { describeCycle, findCycle } from './cycles';
import { endOf, nodeTitle, SIDES, wiresAt, type Graph } from './graph';
import type { Wire } from './nodeDoc';
import { endProblem, exclusiveEnds, typeProblem } from './wires';

function wiringProblem(graph: Graph, id: string, wire: Wire): string | undefined {
  const ends = SIDES.map((side) => endOf(wire, side));
  // A stand-in has its own warning, and nothing is known of its pins.
  const judged = ends.filter(({ node }) => {
    const type = graph.doc.nodes.get(node)?.type;
    return type === undefined || graph.library.has(type);
  });
  const problem =
    judged.map((end) => endProblem(graph, end)).find(Boolean) ?? typeProblem(graph, wire);
  if (problem || judged.length < ends.length) return problem;
  const [end] = exclusiveEnds(graph, wire);
  return wiresAt(graph.doc, end)[0][0] === id
    ? undefined
    : `The pin "${end.name}" of ${nodeTitle(graph, end.node)} holds one wire, and has another already.`;
}

/** What is wrong with the shape of a script or generator, as typing or a merge can leave it. */
export function graphProblems(graph: Graph): Problem[] {
  const { doc, library, catalog } = graph;
  const problems: Problem[] = [];
  for (const [id, { type }] of doc.nodes.sorted()) {
    if (library.has(type)) continue;
    problems.push({
      severity: 'warning',
      code: 'unknown-node',
      message: `"${type}" is not a known kind of node.${didYouMean(type, library.keys())}`,
      at: { table: 'nodes', id, path: ['type'] },
    });
  }
  for (const [id, wire] of doc.wires.sorted()) {
    const message = wiringProblem(graph, id, wire);
    if (!message) continue;
    const fix = { label: 'Remove the wire', edits: [{ table: 'wires', id, before: wire }] };
    problems.push({
      severity: 'error',
      code: 'bad-wire',
      message,
      at: { table: 'wires', id },
      fix,
    });
  }
  const cycle = findCycle(doc, library, catalog);
  if (cycle) {
    problems.push({
      severity: 'error',
      code: 'data-cycle',
      message: `These nodes form a cycle, so each needs its own result: ${describeCycle(graph, cycle)}.`,
      at: { table: 'nodes', id: cycle[0] },
    });
  }
  return problems;
}
