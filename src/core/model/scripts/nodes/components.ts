import { Type, type TProperties, type TString } from '@sinclair/typebox';
import type { ComponentType } from '../../components/componentType';
import { componentTypes } from '../../catalog/resolveComponents';
import type { NodeContext, Pin } from '../../nodes/nodeDefinition';
import type { NodeRecord } from '../../nodes/nodeDoc';
import { own } from '../../../records/json';
import { titleOf } from '../../../base/words';
import { entity, IN, ONWARD, pinFor, THEN } from '../pins';
import { defineNode, textSetting, type ScriptNode } from '../scriptNode';

const target = entity('target');
const text = (description: string): TString => Type.String({ description, default: '' });
const variablesOf = ({ fields, state }: ComponentType): TProperties => ({
  ...fields.properties,
  ...state,
});

/** What the three nodes share: one entry in the search for each member of each component type. */
function about(
  verb: string,
  member: 'variable' | 'function',
  membersOf: (type: ComponentType) => readonly string[],
): Pick<ScriptNode, 'title' | 'category' | 'settings' | 'titleOf' | 'presets'> {
  const title = `${verb} Component ${titleOf(member)}`;
  const named = (component: string, name: string): string =>
    `${verb} ${titleOf(component)}: ${titleOf(name)}`;
  return {
    title,
    category: 'Components',
    settings: Type.Object({
      component: text("The component's type, or its id."),
      [member]: text(`The name of the ${member}.`),
    }),
    titleOf: (node) =>
      textSetting(node, member)
        ? named(textSetting(node, 'component'), textSetting(node, member))
        : title,
    presets: ({ catalog }) =>
      [...componentTypes(catalog.config).values()].flatMap((known) =>
        membersOf(known).map((name) => ({
          title: named(known.type, name),
          values: { component: known.type, [member]: name },
        })),
      ),
  };
}

function valuePin(node: NodeRecord, { catalog }: NodeContext): Pin {
  const known = componentTypes(catalog.config).get(textSetting(node, 'component'));
  return pinFor('value', known && own(variablesOf(known), textSetting(node, 'variable')));
}

const variableNames = (known: ComponentType): string[] => Object.keys(variablesOf(known));

const getComponentVariable = defineNode({
  type: 'getComponentVariable',
  ...about('Get', 'variable', variableNames),
  description: "A variable of one of the target's components.",
  pins: (node, context) => ({ inputs: [target], outputs: [valuePin(node, context)] }),
  compute: (node) =>
    node.world.getVariable(node.input('target'), node.input('component'), node.input('variable')) ??
    null,
});

const setComponentVariable = defineNode({
  type: 'setComponentVariable',
  ...about('Set', 'variable', variableNames),
  description: "Sets a variable of one of the target's components.",
  pins: (node, context) => ({ inputs: [IN, target, valuePin(node, context)], outputs: [THEN] }),
  run(node) {
    node.world.setVariable(
      node.input('target'),
      node.input('component'),
      node.input('variable'),
      node.input('value'),
    );
    return ONWARD;
  },
});

const callComponentFunction = defineNode({
  type: 'callComponentFunction',
  ...about('Call', 'function', ({ functions }) => functions),
  description: "Calls a function of one of the target's components.",
  inputs: [IN, target],
  outputs: [THEN],
  run(node) {
    node.world.call(node.input('target'), node.input('component'), node.input('function'));
    return ONWARD;
  },
});

export const componentNodes = [getComponentVariable, setComponentVariable, callComponentFunction];
