import { nodeGraphOf } from '../../context/parts';
import { endOf, pinAt, pinsOf, type Graph } from '../../../model/nodes/graph';
import type { NodeDoc, Wire } from '../../../model/nodes/nodeDoc';
import type { RecordRef } from '../../../records/change';
import { idsOf, removing } from '../fixes';
import type { Finding, Rule } from '../rule';
import { wiringProblems } from './wiring';

const ENDS = [
  ['inputs', 'to', 'input'],
  ['outputs', 'from', 'output'],
] as const;

/** The name in a wire that leads nowhere, if that is what is wrong with it. */
function looseEnd(graph: Graph, at: RecordRef, wire: Wire): Partial<Finding> | undefined {
  for (const [side, nodeKey, pinKey] of ENDS) {
    const end = endOf(wire, side);
    const node = graph.doc.nodes.get(end.node);
    if (!node) {
      const typo = { word: end.node, among: idsOf(graph.doc.nodes) };
      return { at: { ...at, path: [nodeKey] }, absent: { table: 'nodes', id: end.node }, typo };
    }
    if (graph.library.has(node.type) && !pinAt(graph, end)) {
      const among = pinsOf(graph, end.node)[side].map(({ name }) => name);
      return { at: { ...at, path: [pinKey] }, typo: { word: end.name, among } };
    }
  }
  return undefined;
}

export const badWire: Rule<NodeDoc> = {
  id: 'bad-wire',
  description:
    'A wire leads to a missing node or pin, joins pins of different types, or shares a pin that holds only one.',
  severity: 'error',
  files: ['script', 'generator'],
  check: (doc, survey) =>
    wiringProblems(survey, 'bad-wire').map(({ message, at }) => ({
      message,
      at,
      fixes: [removing('Remove the wire', at!)],
      ...looseEnd(nodeGraphOf(survey), at!, doc.wires.get(at!.id)!),
    })),
};
