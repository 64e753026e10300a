import { Type, type TInteger, type TSchema } from '@sinclair/typebox';
import { Vector3 } from '../config/fields';
import type { Vec3 } from '../../base/math/transform';
import { nodeValue, type Pin, type PinType } from '../nodes/nodeDefinition';
import type { NodeRecord } from '../nodes/nodeDoc';

export const flow = (name: string): Pin => ({ name, type: 'exec' });
export const IN: Pin = { name: 'in', type: 'exec', title: '' };
export const THEN: Pin = { name: 'then', type: 'exec', title: '' };
/** What a node gives the interpreter to go straight on. */
export const ONWARD = ['then'] as const;

export const number = (name: string, value = 0): Pin => ({
  name,
  type: 'number',
  schema: Type.Number({ default: value }),
});
export const boolean = (name: string, value = false): Pin => ({
  name,
  type: 'boolean',
  schema: Type.Boolean({ default: value }),
});
export const string = (name: string, value = ''): Pin => ({
  name,
  type: 'string',
  schema: Type.String({ default: value }),
});
export const vector = (name: string, value: Vec3 = [0, 0, 0]): Pin => ({
  name,
  type: 'vector',
  schema: Vector3({ default: value }),
});
export const entity = (name: string): Pin => ({ name, type: 'entity' });
export const list = (name: string): Pin => ({ name, type: 'list' });
export const anything = (name: string): Pin => ({
  name,
  type: 'any',
  schema: Type.Unknown({ default: '' }),
});
export const result = (type: PinType, name = 'result'): Pin => ({ name, type });

/** The pin that carries a variable of a script or a component. */
export function pinFor(name: string, schema: TSchema | undefined): Pin {
  if (schema?.refersTo === 'entities') return entity(name);
  if (schema?.widget === 'list' || schema?.widget === 'flags') return list(name);
  if (schema?.widget === 'struct') return { name, type: 'struct', fallback: schema.default };
  const types: Record<string, PinType> = {
    number: 'number',
    integer: 'number',
    boolean: 'boolean',
    string: 'string',
  };
  const type = schema?.maxItems === 3 ? 'vector' : (types[schema?.type] ?? 'any');
  return type === 'any' ? anything(name) : { name, type, schema };
}

export const PinCount = (description: string): TInteger =>
  Type.Integer({ description, minimum: 1, maximum: 64, default: 2 });

/** 0, 1, 2… up to a node's `count` setting. */
export const countedBy = (node: NodeRecord, schema: TInteger): number[] => [
  ...Array(nodeValue(node, 'count', schema) as number).keys(),
];
