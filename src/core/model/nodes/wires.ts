import { InputError } from '../../base/errors';
import { derivedId, newId } from '../../base/ids';
import type { Catalog } from '../catalog/catalog';
import { sameValue } from '../../records/json';
import { dependenciesOf, mayLoop } from './cycles';
import {
  endOf,
  nodeTitle,
  pinAt,
  SIDES,
  typeAt,
  typesBeyond,
  wiresAt,
  wireType,
  type Graph,
  type PinRef,
  type Side,
} from './graph';
import { typeMismatch, type NodeLibrary } from './nodeDefinition';
import type { NodeDoc, Wire } from './nodeDoc';

/** Why one end of a wire leads nowhere, if so. */
export function endProblem(graph: Graph, end: PinRef): string | undefined {
  const node = graph.doc.nodes.get(end.node);
  if (!node) return `There is no node "${end.node}".`;
  if (!graph.library.has(node.type)) return `The pins of the unknown "${node.type}" are not known.`;
  return pinAt(graph, end)
    ? undefined
    : `${nodeTitle(graph, end.node)} has no ${end.side.slice(0, -1)} "${end.name}".`;
}

/** Why what a wire carries does not suit where it goes, if so. It looks through reroutes. */
export function typeProblem(graph: Graph, wire: Wire): string | undefined {
  const [output, input] = [endOf(wire, 'outputs'), endOf(wire, 'inputs')];
  const [from, to] = [typeAt(graph, output), typeAt(graph, input)];
  if (from === 'exec' || to === 'exec') return typeMismatch(from, to);
  const [source = 'pass'] = typesBeyond(graph, output, ['inputs']);
  return typesBeyond(graph, input, ['outputs'])
    .map((sink) => typeMismatch(source, sink))
    .find(Boolean);
}

/** Why a wire cannot be made, in words for the person who is dragging it. */
export function wireProblem(
  doc: NodeDoc,
  library: NodeLibrary,
  catalog: Catalog,
  wire: Wire,
): string | undefined {
  const graph = { doc, library, catalog };
  const problem =
    endProblem(graph, endOf(wire, 'outputs')) ??
    endProblem(graph, endOf(wire, 'inputs')) ??
    typeProblem(graph, wire);
  if (problem || mayLoop(graph, wire)) return problem;
  const { order, cycle = [] } = dependenciesOf(graph, [wire.from]);
  return order.includes(wire.to) || cycle.includes(wire.to)
    ? `This would make a cycle: ${nodeTitle(graph, wire.to)} would need its own result.`
    : undefined;
}

/** The ends that hold only this wire: a flow's output, data's input, or both while it has no type. */
export function exclusiveEnds(graph: Graph, wire: Wire): PinRef[] {
  const type = wireType(graph, wire);
  const sides: readonly Side[] = type === 'pass' ? SIDES : [type === 'exec' ? 'outputs' : 'inputs'];
  return sides.map((side) => endOf(wire, side));
}

/**
 * The id comes from the exclusive end. Two branches that wire one pin differently then change the
 * same record, and a merge reports a conflict instead of keeping both wires.
 */
export function wireIdOf(graph: Graph, wire: Wire): string {
  const [{ node, side, name }] = exclusiveEnds(graph, wire);
  return derivedId(node, side, name);
}

/** Adds a wire in place of any that holds its exclusive end. Throws an `InputError` if it is wrong. */
export function connect<D extends NodeDoc>(graph: Graph<D>, wire: Wire): D {
  const { doc, library, catalog } = graph;
  const problem = wireProblem(doc, library, catalog, wire);
  if (problem) throw new InputError(problem);
  const replaced = exclusiveEnds(graph, wire).flatMap((end) => wiresAt(doc, end));
  if (replaced.length === 1 && sameValue(replaced[0][1], wire)) return doc;
  const wires = doc.wires.with(replaced.map(([id]) => [id, undefined]));
  const id = wireIdOf(graph, wire);
  // Editing the text can leave that id on a wire that now leads elsewhere.
  return { ...doc, wires: wires.set(wires.has(id) ? newId() : id, wire) };
}

export const disconnect = <D extends NodeDoc>(doc: D, pin: PinRef): D => ({
  ...doc,
  wires: doc.wires.with(wiresAt(doc, pin).map(([id]) => [id, undefined])),
});
