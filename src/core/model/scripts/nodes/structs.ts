import { Type, type TSchema } from '@sinclair/typebox';
import { memoized } from '../../../base/memo';
import { titleOf } from '../../../base/words';
import { own, type JsonObject } from '../../../records/json';
import { componentTypes } from '../../catalog/resolveComponents';
import type { ProjectConfig } from '../../config/config';
import { variableSchema } from '../../config/variableSchema';
import type { NodeContext, Pin } from '../../nodes/nodeDefinition';
import type { NodeRecord } from '../../nodes/nodeDoc';
import { pinFor } from '../pins';
import { defineNode, textSetting, type ScriptNode } from '../scriptNode';
import { bounded } from './lists';

/**
 * The project's structs. A shared one goes by its name, and any other by the path of the variable
 * that declares it, as in `Loot.drops`.
 */
export const structsOf = memoized((config: ProjectConfig): ReadonlyMap<string, TSchema> => {
  const structs = new Map<string, TSchema>();
  function addInside(owner: string, { properties = {} }: TSchema): void {
    for (const [name, member] of Object.entries<TSchema>(properties)) {
      let item = member;
      while (item.widget === 'list') item = item.items;
      if (item.widget !== 'struct' || item.typeName !== undefined) continue;
      structs.set(`${owner}.${name}`, item);
      addInside(`${owner}.${name}`, item);
    }
  }
  for (const { type, fields } of componentTypes(config).values()) addInside(type, fields);
  for (const struct of Object.keys(config.structs ?? {})) {
    structs.set(struct, variableSchema({ type: 'struct', struct }, config));
    addInside(struct, structs.get(struct)!);
  }
  return structs;
});

const structOf = (node: NodeRecord, { catalog }: NodeContext): TSchema | undefined =>
  structsOf(catalog.config).get(textSetting(node, 'struct'));

const valuePin = (node: NodeRecord, context: NodeContext): Pin =>
  pinFor('value', own(structOf(node, context)?.properties, textSetting(node, 'field')));

/** Unwired, it is a struct with every field at its default. */
const structPin = (node: NodeRecord, context: NodeContext): Pin => ({
  name: 'of',
  type: 'struct',
  fallback: structOf(node, context)?.default,
});

function about(
  verb: string,
): Pick<ScriptNode, 'title' | 'category' | 'settings' | 'titleOf' | 'presets'> {
  const named = (struct: string, field: string): string =>
    `${verb} ${struct && `${titleOf(struct.replaceAll('.', ' '))}: `}${titleOf(field) || 'Field'}`;
  return {
    title: `${verb} Field`,
    category: 'Structs',
    settings: Type.Object({
      struct: Type.String({
        description:
          'A struct of hillfort.json, or a variable that declares one, such as "Loot.drops". It gives the value its type, and may be empty.',
        default: '',
      }),
      field: Type.String({ description: 'The name of the field.', default: '' }),
    }),
    titleOf: (node) => named(textSetting(node, 'struct'), textSetting(node, 'field')),
    presets: ({ catalog }) => [
      { title: `${verb} Field`, values: {} },
      ...[...structsOf(catalog.config)].flatMap(([struct, { properties = {} }]) =>
        Object.keys(properties).map((field) => ({
          title: named(struct, field),
          values: { struct, field },
        })),
      ),
    ],
  };
}

export const getField = defineNode({
  type: 'getField',
  ...about('Get'),
  description: 'One field of a struct.',
  pins: (node, context) => ({
    inputs: [structPin(node, context)],
    outputs: [valuePin(node, context)],
  }),
  compute: (node) => own(node.input<JsonObject>('of'), node.input('field')) ?? null,
});

export const setField = defineNode({
  type: 'setField',
  ...about('Set'),
  description:
    'A copy of a struct with one field changed. With no wire into Of, it is a new struct.',
  pins: (node, context) => ({
    inputs: [structPin(node, context), valuePin(node, context)],
    outputs: [{ name: 'result', type: 'struct' }],
  }),
  compute: (node) =>
    bounded({
      ...node.input<JsonObject>('of'),
      [node.input<string>('field')]: node.input('value'),
    }),
});

export const structNodes = [getField, setField];
