import { Type, type Static, type TObject, type TProperties } from '@sinclair/typebox';
import { placedFields } from '../config/fields';

/** The fields that every component may have, whatever its type. */
export const commonFields = {
  type: Type.String({ description: 'A built-in type, or one declared in hillfort.json.' }),
  parent: Type.String({ description: 'The component that the transform is relative to.' }),
  ...placedFields,
};

export interface ComponentType<P extends TProperties = TProperties> {
  readonly type: string;
  readonly description: string;
  /** A codicon. */
  readonly icon: string;
  /** Of its icon and handles. */
  readonly color?: string;
  /** The type's own variables. Each has a default, unless it is a reference. */
  readonly fields: TObject<P>;
  /** All that a stored component may hold: the common fields and the variables, each optional. */
  readonly schema: TObject;
  /** Further variables that exist only in play, for scripts to get and set. */
  readonly state?: TProperties;
  /** What scripts may call on it. */
  readonly functions: readonly string[];
}

export type FieldsOf<C extends ComponentType> = Static<C['fields']>;

export function defineComponent<P extends TProperties>(definition: {
  type: string;
  description: string;
  icon: string;
  color?: string;
  fields: P;
  state?: TProperties;
  functions?: readonly string[];
}): ComponentType<P> {
  const { fields, functions = [], description } = definition;
  const all: TProperties = { ...commonFields, ...fields };
  return {
    ...definition,
    functions,
    fields: Type.Object(fields),
    schema: Type.Partial(Type.Object(all), { description }),
  };
}
