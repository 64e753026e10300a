import type { TObject, TSchema } from '@sinclair/typebox';
import type { Catalog } from '../catalog/catalog';
import { fitsSchema } from '../../records/fits';
import { own, type Json, type JsonObject } from '../../records/json';
import type { NodeDoc, NodeRecord } from './nodeDoc';

/**
 * `exec` carries the flow of a script. `field` is a generator's number per sample, and `domain` its
 * coordinates. `any` fits all data. `pass` is a reroute's: it takes the type of what it is wired to.
 */
export type PinType =
  | 'exec'
  | 'number'
  | 'boolean'
  | 'string'
  | 'vector'
  | 'entity'
  | 'list'
  | 'struct'
  | 'any'
  | 'field'
  | 'domain'
  | 'pass';

export interface Pin {
  readonly name: string;
  readonly type: PinType;
  /** Shown beside it, where that is not its name as a title. It may be empty. */
  readonly title?: string;
  /** For an input that can be given a value on the node: that value's schema, with its default. */
  readonly schema?: TSchema;
  /** For an input that cannot: what it holds without a wire. */
  readonly fallback?: Json;
}

export interface Pins {
  readonly inputs: readonly Pin[];
  readonly outputs: readonly Pin[];
}

export interface NodeContext {
  readonly doc: NodeDoc;
  readonly catalog: Catalog;
}

/** What the editor, the checks and the reference know about a kind of node. */
export interface NodeDefinition {
  readonly type: string;
  readonly title: string;
  readonly category: string;
  readonly description: string;
  /**
   * Values that are set on the node and cannot be wired. `refersTo: 'variables'` names one of the
   * script's variables, `widget: 'event'` an event, and `widget: 'hidden'` one that only the title shows.
   */
  readonly settings?: TObject;
  /** The whole-number setting that "add pin" and "remove pin" raise and lower. */
  readonly pinCount?: string;
  pins(node: NodeRecord, context: NodeContext): Pins;
  /** A title that tells more, such as "Set opened". */
  titleOf?(node: NodeRecord): string;
  /** Entries for the search list, in place of the plain one: "Get opened", "Get count". */
  presets?(context: NodeContext): readonly { title: string; values: JsonObject }[];
}

/** The kinds of node of scripts or of generators, by type. */
export type NodeLibrary<D extends NodeDefinition = NodeDefinition> = ReadonlyMap<string, D>;

/** A setting or an unwired input, or its default if it is absent or wrongly typed. */
export function nodeValue(node: NodeRecord, name: string, schema: TSchema | undefined): unknown {
  const value = own(node.values, name);
  return schema && fitsSchema(schema, value) ? value : schema?.default;
}

/** Why an output of one type cannot feed an input of another, if so. */
export function typeMismatch(from: PinType, to: PinType): string | undefined {
  if (from === to || from === 'pass' || to === 'pass') return undefined;
  if (from === 'exec' || to === 'exec') return 'A flow pin connects only to another flow pin.';
  if (from === 'any' || to === 'any' || to === 'string') return undefined;
  return `This pin takes ${to === 'entity' ? 'an' : 'a'} ${to}, not ${from === 'entity' ? 'an' : 'a'} ${from}.`;
}
