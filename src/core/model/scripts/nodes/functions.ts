import { Type } from '@sinclair/typebox';
import { own } from '../../../records/json';
import { Reference } from '../../../records/schema';
import type { ScriptFunction } from '../../config/scriptFunction';
import type { Variables } from '../../config/variables';
import { variableSchemas } from '../../config/variableSchema';
import { endOf, wiresOf, type Side } from '../../nodes/graph';
import type { NodeContext, Pin, Pins } from '../../nodes/nodeDefinition';
import type { NodeRecord, Script } from '../../nodes/nodeDoc';
import { entity, IN, ONWARD, pinFor, THEN } from '../pins';
import {
  defineNode,
  RETURN,
  textSetting,
  type Calling,
  type Running,
  type ScriptNode,
} from '../scriptNode';

const category = 'Functions';

export const functionNameOf = (node: NodeRecord): string => textSetting(node, 'function');

/** The functions of the script that a node names, or else of its own. */
export function functionsFor(
  node: NodeRecord,
  { doc, catalog }: NodeContext,
): Readonly<Record<string, ScriptFunction>> {
  const script = textSetting(node, 'script').normalize();
  return script === ''
    ? Object.fromEntries((doc as Script).functions)
    : (own(catalog.scriptFunctions, script) ?? {});
}

/** Of the function that a node calls, begins or ends. */
const signatureOf = (node: NodeRecord, context: NodeContext): ScriptFunction | undefined =>
  own(functionsFor(node, context), functionNameOf(node));

const pinsFor = (variables: Variables | undefined, { catalog }: NodeContext): Pin[] =>
  Object.entries(variableSchemas(variables, catalog.config)).map(([name, schema]) =>
    pinFor(name, schema),
  );

/** Without the function's script, as in a merge, a call keeps the pins that its wires name. */
function wiredPins(node: NodeRecord, { doc }: NodeContext): Pins {
  const [id = ''] = [...doc.nodes].find(([, other]) => other === node) ?? [];
  const at = (side: Side, flow: Pin): Pin[] => {
    const names = new Set(wiresOf(doc, id, side).map(([, wire]) => endOf(wire, side).name));
    names.delete(flow.name);
    return [flow, ...[...names].map((name): Pin => ({ name, type: 'any' }))];
  };
  return { inputs: at('inputs', IN), outputs: at('outputs', THEN) };
}

const ofOwnFunction = (
  title: string,
  verb: string,
): Pick<ScriptNode, 'title' | 'category' | 'settings' | 'titleOf' | 'presets'> => ({
  title,
  category,
  settings: Type.Object({
    function: Reference('functions', {
      description: "One of the script's functions.",
      default: '',
      widget: 'hidden',
    }),
  }),
  titleOf: (node) => (functionNameOf(node) ? `${verb} ${functionNameOf(node)}` : title),
  presets: ({ doc }) =>
    (doc as Script).functions
      .sorted()
      .map(([name]) => ({ title: `${verb} ${name}`, values: { function: name } })),
});

export const functionEntry = defineNode({
  type: 'functionEntry',
  ...ofOwnFunction('Function Entry', 'Function'),
  description: 'Where a function begins, with the values that it was called with.',
  pins(node, context) {
    const { pure, inputs } = signatureOf(node, context) ?? {};
    return { inputs: [], outputs: [...(pure ? [] : [THEN]), ...pinsFor(inputs, context)] };
  },
  run: () => ONWARD,
});

export const returnNode = defineNode({
  type: 'return',
  ...ofOwnFunction('Return Node', 'Return from'),
  description: 'Ends a function, also from within a loop, and gives its outputs to the caller.',
  pins(node, context) {
    const { pure, outputs } = signatureOf(node, context) ?? {};
    return { inputs: [...(pure ? [] : [IN]), ...pinsFor(outputs, context)], outputs: [] };
  },
  run: () => [RETURN],
});

const callingOf = (node: Running): Calling => ({
  script: node.input('script'),
  function: node.input('function'),
  target: node.isWired('target') ? node.input<string>('target') : undefined,
});

const callTitle = (script: string, name: string): string =>
  `Call ${script && `${script}: `}${name || 'Function'}`;

export const callFunction = defineNode({
  type: 'callFunction',
  title: 'Call Function',
  category,
  description:
    'Runs a function of this script or of another, and then goes on. With a wire into Target, it runs in the script of that entity.',
  settings: Type.Object({
    script: Reference('script', {
      description: 'The script that has it, if not this one.',
      default: '',
      widget: 'hidden',
    }),
    function: Type.String({
      description: 'The name of the function.',
      default: '',
      widget: 'hidden',
    }),
  }),
  titleOf: (node) => callTitle(textSetting(node, 'script'), functionNameOf(node)),
  presets: ({ doc, catalog }) => [
    ...(doc as Script).functions
      .sorted()
      .map(([name]) => ({ title: callTitle('', name), values: { function: name } })),
    ...Object.entries(catalog.scriptFunctions ?? {}).flatMap(([script, functions]) =>
      Object.keys(functions).map((name) => ({
        title: callTitle(script, name),
        values: { script, function: name },
      })),
    ),
  ],
  pins(node, context) {
    const signature = signatureOf(node, context);
    if (!signature) return wiredPins(node, context);
    const { pure, inputs, outputs } = signature;
    const target = textSetting(node, 'script') ? [entity('target')] : [];
    return {
      inputs: [...(pure ? [] : [IN]), ...target, ...pinsFor(inputs, context)],
      outputs: [...(pure ? [] : [THEN]), ...pinsFor(outputs, context)],
    };
  },
  run: (node) => [callingOf(node), 'then'],
  compute: (node, pin) => node.resultOf(callingOf(node), pin),
});

export const functionNodes = [callFunction, functionEntry, returnNode];

/** For each node of a function: which of the function's lists the pins on its two sides come from. */
export const FUNCTION_PINS: Readonly<Record<string, Partial<Record<Side, Side>>>> = {
  [callFunction.type]: { inputs: 'inputs', outputs: 'outputs' },
  [functionEntry.type]: { outputs: 'inputs' },
  [returnNode.type]: { inputs: 'outputs' },
};
