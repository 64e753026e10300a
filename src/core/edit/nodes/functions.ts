import { newId } from '../../base/ids';
import { ScriptFunction } from '../../model/config/scriptFunction';
import { endOf, pinAt, SIDES, wiresOf, type Graph } from '../../model/nodes/graph';
import type { Script } from '../../model/nodes/nodeDoc';
import { connect } from '../../model/nodes/wires';
import {
  FUNCTION_PINS,
  functionEntry,
  functionNameOf,
  returnNode,
} from '../../model/scripts/nodes/functions';
import { textSetting } from '../../model/scripts/scriptNode';
import { own } from '../../records/json';
import { withoutDefaults } from '../../records/schema';
import { itemOf, type Point } from './items';
import { addNode, removeItems, setValue } from './operations';

/** The nodes that begin, end or call one of a script's own functions. */
export const nodesOfFunction = ({ nodes }: Script, name: string): string[] =>
  nodes
    .sorted()
    .flatMap(([id, node]) =>
      own(FUNCTION_PINS, node.type) && functionNameOf(node) === name && !textSetting(node, 'script')
        ? id
        : [],
    );

/** Declares a function or changes some of its fields. A pin that goes takes its wires and values along. */
export function withFunction(graph: Graph<Script>, name: string, fields: ScriptFunction): Script {
  const { functions } = graph.doc;
  let doc = {
    ...graph.doc,
    functions: functions.set(
      name,
      withoutDefaults(ScriptFunction, { ...functions.get(name), ...fields }),
    ),
  };
  for (const node of nodesOfFunction(doc, name)) {
    const loose = SIDES.flatMap((side) =>
      wiresOf(doc, node, side).filter(([, wire]) => !pinAt({ ...graph, doc }, endOf(wire, side))),
    );
    doc = removeItems(
      doc,
      loose.map(([id]) => itemOf('wires', id)),
    );
    for (const key of Object.keys(doc.nodes.get(node)!.values ?? {})) {
      const pin = { node, side: 'inputs', name: key } as const;
      if (pinAt(graph, pin) && !pinAt({ ...graph, doc }, pin))
        doc = setValue({ ...graph, doc }, node, key, undefined);
    }
  }
  return doc;
}

/** A function that does nothing yet: its Function Entry at `at`, wired to its Return Node. */
export function addFunction(graph: Graph<Script>, name: string, [x, y]: Point): Script {
  const [from, to, values] = [newId(), newId(), { function: name }];
  let doc = withFunction(graph, name, {});
  doc = addNode(doc, from, { type: functionEntry.type, values }, [x, y]);
  doc = addNode(doc, to, { type: returnNode.type, values }, [x + 560, y]);
  return connect({ ...graph, doc }, { from, output: 'then', to, input: 'in' });
}

/** Its entry, its returns and this script's calls of it go too. The nodes in between stay. */
export const removeFunction = (script: Script, name: string): Script =>
  removeItems(
    { ...script, functions: script.functions.set(name, undefined) },
    nodesOfFunction(script, name).map((node) => itemOf('nodes', node)),
  );
