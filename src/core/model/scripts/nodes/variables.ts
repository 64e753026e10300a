import { Type } from '@sinclair/typebox';
import type { NodeContext, Pin } from '../../nodes/nodeDefinition';
import type { NodeRecord, Script } from '../../nodes/nodeDoc';
import { variableSchema } from '../../config/variableSchema';
import { Reference } from '../../../records/schema';
import { IN, ONWARD, pinFor, THEN } from '../pins';
import { defineNode, textSetting, type ScriptNode } from '../scriptNode';

function valuePin(node: NodeRecord, { doc, catalog }: NodeContext): Pin {
  const variable = (doc as Script).variables.get(textSetting(node, 'variable'));
  return pinFor('value', variable && variableSchema(variable, catalog.config));
}

const about = (
  verb: string,
): Pick<ScriptNode, 'title' | 'category' | 'settings' | 'titleOf' | 'presets'> => ({
  title: `${verb} Variable`,
  category: 'Variables',
  settings: Type.Object({
    variable: Reference('variables', {
      description: "One of the script's variables.",
      default: '',
    }),
  }),
  titleOf: (node) => `${verb} ${textSetting(node, 'variable') || 'Variable'}`,
  presets: ({ doc }) =>
    (doc as Script).variables
      .sorted()
      .map(([variable]) => ({ title: `${verb} ${variable}`, values: { variable } })),
});

const getVariable = defineNode({
  type: 'getVariable',
  ...about('Get'),
  description: "The value of one of the script's variables.",
  pins: (node, context) => ({ inputs: [], outputs: [valuePin(node, context)] }),
  compute: (node) => node.getVariable(node.input('variable')) ?? null,
});

const setVariable = defineNode({
  type: 'setVariable',
  ...about('Set'),
  description: "Gives one of the script's variables a value.",
  pins: (node, context) => ({
    inputs: [IN, valuePin(node, context)],
    outputs: [THEN, valuePin(node, context)],
  }),
  run(node) {
    const value = node.input('value');
    node.setVariable(node.input('variable'), value);
    node.output('value', value);
    return ONWARD;
  },
});

export const variableNodes = [getVariable, setVariable];
