import { round4 } from '../../base/math/scalar';
import type { PinType } from '../nodes/nodeDefinition';
import { isObject, type Json } from '../../records/json';

/** Text that doubles in a loop would otherwise take all memory before the step budget ran out. */
const MAX_TEXT = 10_000;

/** How a value reads in Print and on a text pin. */
export function asText(value: Json | undefined): string {
  if (Array.isArray(value)) return `(${value.map(asText).join(', ')})`.slice(0, MAX_TEXT);
  if (typeof value === 'number') return String(round4(value));
  return (
    typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? '')
  ).slice(0, MAX_TEXT);
}

function asNumber(value: Json | undefined): number {
  const number = typeof value === 'object' ? 0 : Number(value);
  // NaN would spread into positions, and from there into the physics.
  return Number.isFinite(number) ? number : 0;
}

/** A value as a pin of this type takes it. What makes no sense there becomes zero or empty. */
export function coerce(type: PinType, value: Json | undefined): Json {
  switch (type) {
    case 'number':
      return asNumber(value);
    case 'boolean':
      return Boolean(value);
    case 'string':
    case 'entity':
      return asText(value);
    case 'vector':
      return [0, 1, 2].map((axis) => asNumber(Array.isArray(value) ? value[axis] : value));
    case 'list':
      return Array.isArray(value) ? value : [];
    case 'struct':
      return isObject(value) ? value : {};
    default:
      return value ?? null;
  }
}
