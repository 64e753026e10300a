import { Type, type TObject, type TProperties } from '@sinclair/typebox';
import { own } from '../../records/json';
import { Reference } from '../../records/schema';
import { editorLayerField, placedFields } from '../config/fields';

/** The fields that every node may have, whatever its kind. */
export const nodeFields = {
  kind: Type.String({
    description: 'A built-in kind of graph, or one declared in hillfort.json.',
    default: 'patrol',
  }),
  ...placedFields,
  position: {
    ...placedFields.position,
    description: 'In metres, with y as the height above the ground.',
  } as typeof placedFields.position,
  next: Type.Array(Reference('graphNodes'), {
    description: 'The nodes that this one links to.',
    default: [],
  }),
  editorLayer: editorLayerField,
};

export interface GraphKind<P extends TProperties = TProperties> {
  readonly kind: string;
  readonly description: string;
  /** Of its nodes and links in the editor. */
  readonly color: string;
  /** The kind's own properties. Those marked `graphWide` are the same on all nodes of a graph. */
  readonly fields: TObject<P>;
  /** All that a stored node may hold, each field optional. */
  readonly schema: TObject;
}

export function defineGraphKind<P extends TProperties>(definition: {
  kind: string;
  description: string;
  color: string;
  fields: P;
}): GraphKind<P> {
  const all: TProperties = { ...nodeFields, ...definition.fields };
  return {
    ...definition,
    fields: Type.Object(definition.fields),
    schema: Type.Partial(Type.Object(all)),
  };
}

export const isGraphWide = ({ fields }: GraphKind, key: string): boolean =>
  own(fields.properties, key)?.graphWide === true;
