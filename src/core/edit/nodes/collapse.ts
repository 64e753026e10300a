import { InputError } from '../../base/errors';
import { newId } from '../../base/ids';
import { RESERVED_PINS } from '../../model/config/scriptFunction';
import type { Variable } from '../../model/config/variables';
import {
  endOf,
  nodeTitle,
  pinsOf,
  typeAt,
  wiresAt,
  wiresOf,
  wireType,
  type Graph,
  type Side,
} from '../../model/nodes/graph';
import type { Script, Wire } from '../../model/nodes/nodeDoc';
import { dependenciesOf } from '../../model/nodes/cycles';
import { connect } from '../../model/nodes/wires';
import { callFunction, functionEntry, returnNode } from '../../model/scripts/nodes/functions';
import type { ScriptNode } from '../../model/scripts/scriptNode';
import { withFunction } from './functions';
import { itemOf, placedItems, positionOf, type Point } from './items';
import { addNode, moveItems, removeItems } from './operations';
import { unusedName } from '../declarations/tidy';

/** The room for one node, across and down. */
const [COLUMN, ROW] = [300, 280];

type Crossing = readonly [id: string, wire: Wire];

const flowPins = (graph: Graph, node: string, side: Side): string[] =>
  pinsOf(graph, node)[side].flatMap(({ name }) =>
    typeAt(graph, { node, side, name }) === 'exec' ? name : [],
  );

function assertCollapsible(graph: Graph, node: string): void {
  const definition = graph.library.get(graph.doc.nodes.get(node)!.type) as ScriptNode | undefined;
  const isStart =
    flowPins(graph, node, 'inputs').length < Math.min(1, flowPins(graph, node, 'outputs').length);
  const reason = !definition
    ? 'its pins are not known'
    : isStart || definition === functionEntry || definition === returnNode
      ? 'a flow begins or ends there'
      : definition.isLatent && 'a function cannot wait';
  if (reason)
    throw new InputError(`Leave ${nodeTitle(graph, node)} out of the selection: ${reason}.`);
}

/**
 * The selected nodes that can move into the function. A pure node is evaluated when it is read, so
 * one that is also read outside stays there.
 */
function movableOf(graph: Graph, selected: readonly string[]): string[] {
  const isFormula = (node: string): boolean => flowPins(graph, node, 'inputs').length === 0;
  if (selected.every(isFormula)) return [...selected];
  const rest = selected.filter(
    (node) =>
      !isFormula(node) ||
      wiresOf(graph.doc, node, 'outputs').every(([, { to }]) => selected.includes(to)),
  );
  return rest.length === selected.length ? rest : movableOf(graph, rest);
}

/**
 * Throws if an input reads a value that the nodes set, since a function reads its inputs only once.
 */
function assertSteady(graph: Graph, nodes: readonly string[], given: readonly Crossing[]): void {
  const memberOf = (node: string, verb: string): unknown => {
    const { type, values } = graph.doc.nodes.get(node) ?? {};
    return type?.startsWith(verb) ? values?.variable : undefined;
  };
  const written = new Set(nodes.map((node) => memberOf(node, 'set')));
  const sources = dependenciesOf(
    graph,
    given.map(([, { from }]) => from),
  ).order;
  const stale = sources.find(
    (node) => memberOf(node, 'get') !== undefined && written.has(memberOf(node, 'get')),
  );
  if (stale !== undefined)
    throw new InputError(
      `The selection changes what ${nodeTitle(graph, stale)} reads. Select one that feeds only the selection, too.`,
    );
}

/** The flow outputs through one of which a node always exits last. */
function finalPins(graph: Graph, node: string): string[] {
  const pins = flowPins(graph, node, 'outputs');
  const { type } = graph.doc.nodes.get(node)!;
  if (type === 'sequence' || pins.includes('loopBody')) return pins.slice(-1);
  return type === 'branch' || type === 'reroute' || pins.join() === 'then' ? pins : [];
}

/** Throws unless the flow leaves the nodes exactly once, as it will leave the call. */
function assertAlwaysLeaves(
  graph: Graph,
  inside: ReadonlySet<string>,
  first: string,
  exits: readonly Crossing[],
): void {
  const refuse = (node: string): never => {
    throw new InputError(
      `What follows ${nodeTitle(graph, node)} does not always run once, as it would after a call. Select that as well.`,
    );
  };
  const [final, repeated] = [new Set([first]), new Map<string, string>()];
  const next = (node: string, name: string): Wire | undefined =>
    wiresAt(graph.doc, { node, side: 'outputs', name })[0]?.[1];
  for (const node of final) {
    const pins = finalPins(graph, node);
    if (pins.length === 0) refuse(node);
    for (const name of flowPins(graph, node, 'outputs')) {
      const to = next(node, name)?.to;
      if (pins.includes(name) && inside.has(to ?? refuse(node))) final.add(to!);
      if (!pins.includes(name) && to !== undefined) repeated.set(to, node);
    }
  }
  for (const [node, origin] of repeated) {
    if (node === exits[0][1].to) refuse(origin);
    for (const name of flowPins(graph, node, 'outputs')) {
      const wire = next(node, name);
      if (wire && wire.input !== 'break' && !repeated.has(wire.to)) repeated.set(wire.to, origin);
    }
  }
}

/** One pin of the function for each output whose value crosses the edge of the selection. */
function declarePins(
  graph: Graph,
  crossings: readonly Crossing[],
): { variables: Record<string, Variable>; nameOf(wire: Wire): string } {
  const variables = new Map<string, Variable>();
  const names = new Map<string, string>();
  const keyOf = ({ from, output }: Wire): string => `${from} ${output}`;
  for (const [, wire] of crossings) {
    if (names.has(keyOf(wire))) continue;
    const source = graph.doc.nodes.get(wire.from);
    const stem = String(source?.values?.variable ?? wire.output);
    const name =
      variables.has(stem) || RESERVED_PINS.includes(stem) ? unusedName(variables, stem) : stem;
    const type = typeAt(graph, endOf(wire, 'outputs'));
    names.set(keyOf(wire), name);
    variables.set(name, { type: type === 'pass' ? 'any' : (type as Variable['type']) });
  }
  return { variables: Object.fromEntries(variables), nameOf: (wire) => names.get(keyOf(wire))! };
}

/** A free place for a function: at the left, below all else. */
export function placeBelowAll(script: Script): Point {
  const places = placedItems(script).map((item) => positionOf(script, item));
  const bottoms = [...script.comments].map(
    ([, { position = [0, 0], size = [0, 0] }]) => position[1] + size[1] - ROW / 2,
  );
  return places.length === 0
    ? [0, 0]
    : [
        Math.min(...places.map(([x]) => x)),
        Math.max(...places.map(([, y]) => y), ...bottoms) + ROW,
      ];
}

/**
 * Moves nodes into a new function, and puts a call of it, with the id `call`, in their place.
 * Nodes without flow pins make a pure function. Throws an `InputError` if the flow would change.
 */
export function collapseToFunction(
  graph: Graph<Script>,
  selected: readonly string[],
  name: string,
  call: string,
): Script {
  if (selected.length === 0) throw new InputError('Select the nodes to make a function of.');
  for (const node of selected) assertCollapsible(graph, node);
  const nodes = movableOf(graph, selected);
  const inside = new Set(nodes);
  const crossing = (side: Side, isFlow: boolean): Crossing[] =>
    nodes
      .flatMap((node) => wiresOf(graph.doc, node, side))
      .filter(
        ([, wire]) =>
          inside.has(wire.from) !== inside.has(wire.to) &&
          (wireType(graph, wire) === 'exec') === isFlow,
      );
  const [entrances, exits] = [crossing('inputs', true), crossing('outputs', true)];
  const [given, taken] = [crossing('inputs', false), crossing('outputs', false)];
  const flowing = nodes.filter((node) => flowPins(graph, node, 'inputs').length > 0);
  const pure = flowing.length === 0;
  const heads = flowing
    .filter((node) =>
      wiresOf(graph.doc, node, 'inputs').every(([, wire]) => wireType(graph, wire) !== 'exec'),
    )
    .map((to) => ({ to, input: flowPins(graph, to, 'inputs')[0] }));
  const starts = entrances.length > 0 ? entrances.map(([, wire]) => wire) : heads;
  const targets = (wires: readonly Pick<Wire, 'to' | 'input'>[]): number =>
    new Set(wires.map(({ to, input }) => `${to} ${input}`)).size;
  if (!pure && targets(starts) !== 1)
    throw new InputError(
      'A function has one way in. Select nodes that the flow enters at one pin.',
    );
  if (targets(exits.map(([, wire]) => wire)) > 1)
    throw new InputError(
      'A function has one way out. Select nodes that the flow leaves for one pin.',
    );
  assertSteady(graph, nodes, given);
  if (exits.length > 0) assertAlwaysLeaves(graph, inside, starts[0].to, exits);

  const [inputs, outputs] = [declarePins(graph, given), declarePins(graph, taken)];
  const [entry, exit, sequence, values] = [newId(), newId(), newId(), { function: name }];
  // Without a way out, a Sequence comes to the Return Node after all else.
  const needsSequence = !pure && exits.length === 0 && taken.length > 0;
  const places = nodes.map((node) => positionOf(graph.doc, itemOf('nodes', node)));
  const [left, top] = [0, 1].map((axis) => Math.min(...places.map((place) => place[axis])));
  const [x, y] = placeBelowAll(graph.doc);
  const bodyLeft = x + COLUMN * (needsSequence ? 2 : 1);
  const moved = places.map(([across, down]): Point => [across - left + bodyLeft, down - top + y]);

  let doc = withFunction(graph, name, {
    pure,
    inputs: inputs.variables,
    outputs: outputs.variables,
  });
  doc = removeItems(
    doc,
    [...entrances, ...exits, ...given, ...taken].map(([id]) => itemOf('wires', id)),
  );
  doc = moveItems(
    doc,
    nodes.map((node, index) => [itemOf('nodes', node), moved[index]]),
  );
  doc = addNode(doc, call, { type: callFunction.type, values }, [left, top]);
  doc = addNode(doc, entry, { type: functionEntry.type, values }, [x, y]);
  if (exits.length + taken.length > 0)
    doc = addNode(doc, exit, { type: returnNode.type, values }, [
      Math.max(...moved.map(([across]) => across)) + COLUMN,
      y,
    ]);
  if (needsSequence) doc = addNode(doc, sequence, { type: 'sequence' }, [x + COLUMN, y]);

  const join = (from: string, output: string, to: string, input: string): void => {
    doc = connect({ ...graph, doc }, { from, output, to, input });
  };
  for (const [, { from, output }] of entrances) join(from, output, call, 'in');
  if (needsSequence) {
    const [body, after] = flowPins({ ...graph, doc }, sequence, 'outputs');
    join(entry, 'then', sequence, 'in');
    join(sequence, body, starts[0].to, starts[0].input);
    join(sequence, after, exit, 'in');
  } else if (!pure) join(entry, 'then', starts[0].to, starts[0].input);
  for (const [, { from, output, to, input }] of exits) {
    join(from, output, exit, 'in');
    join(call, 'then', to, input);
  }
  for (const [, wire] of given) {
    join(wire.from, wire.output, call, inputs.nameOf(wire));
    join(entry, inputs.nameOf(wire), wire.to, wire.input);
  }
  for (const [, wire] of taken) {
    join(wire.from, wire.output, exit, outputs.nameOf(wire));
    join(call, outputs.nameOf(wire), wire.to, wire.input);
  }
  return doc;
}
