import { Type } from '@sinclair/typebox';
import type { Placed } from '../../base/math/transform';
import { VARIANT, type VariantOf } from '../../records/schema';
import { RESERVED_GRAPH_KINDS } from '../config/reservedNames';
import { nodeFields } from './graphKind';
import { builtInGraphKinds } from './kinds';
import type { MapPoint } from '../../base/math/plane';

export interface GraphNode extends Placed {
  readonly kind?: string;
  readonly next?: readonly string[];
  readonly editorLayer?: string;
  readonly [property: string]: unknown;
}

export const kindOfNode = (node: GraphNode): string => node.kind ?? nodeFields.kind.default;

export const mapPointOf = ({ position }: GraphNode): MapPoint => [
  position?.[0] ?? 0,
  position?.[2] ?? 0,
];

// A file is written and merged without its project, so only a reserved name is sure to be ours.
const reserved = builtInGraphKinds.filter(({ kind }) => RESERVED_GRAPH_KINDS.has(kind));
const variant: VariantOf = (node) =>
  reserved.find(({ kind }) => kind === kindOfNode(node as GraphNode))?.schema;

// `kind` has no default here, so that it is always written: a reader should not have to know it.
const { default: _, ...kind } = nodeFields.kind;

/** Only the common fields must be right for a level to open. The rest is checked by a rule. */
export const GraphNode = Type.Unsafe<GraphNode>({
  type: 'object',
  properties: { ...nodeFields, kind },
  [VARIANT]: variant,
});
