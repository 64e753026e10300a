import { Type } from '@sinclair/typebox';
import type { Placed } from '../../base/math/transform';
import { isObject } from '../../records/json';
import { VARIANT, type VariantOf } from '../../records/schema';
import { RESERVED_COMPONENT_TYPES } from '../config/reservedNames';
import { commonFields } from './componentType';
import { builtInComponents } from './registry';

export interface Component extends Placed {
  /** Absent only in an override, which takes it from the Object. */
  readonly type?: string;
  readonly parent?: string;
  readonly [variable: string]: unknown;
}

// A file is written and merged without its project, so only a reserved name is sure to be ours.
const reserved = builtInComponents.filter(({ type }) => RESERVED_COMPONENT_TYPES.has(type));
const variant: VariantOf = (value) =>
  reserved.find(({ type }) => isObject(value) && value.type === type)?.schema;

/** Only the common fields must be right for a level to open. The rest is checked by a rule. */
export const ComponentEntry = Type.Unsafe<Component | null>({
  type: ['object', 'null'],
  properties: commonFields,
  [VARIANT]: variant,
});
