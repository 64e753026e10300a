import { Type, type Static } from '@sinclair/typebox';
import { Vector2 } from '../config/fields';
import { ScriptFunction } from '../config/scriptFunction';
import { Variable } from '../config/variables';
import { conflictsSection, type Conflict } from '../../records/conflicts';
import { defineFormat, type RecordFormat, type Section } from '../../records/format';
import type { JsonObject } from '../../records/json';
import { Color, Reference } from '../../records/schema';
import type { Table } from '../../records/table';

const position = Type.Optional(
  Vector2({ description: 'Its place on the canvas, in pixels.', default: [0, 0] }),
);

export const NodeRecord = Type.Object({
  type: Type.String({ description: 'The kind of node.' }),
  position,
  values: Type.Optional(
    Type.Unsafe<JsonObject>({
      type: 'object',
      additionalProperties: true,
      description: 'Its settings, and the values of its inputs that have no wire, by name.',
      default: {},
    }),
  ),
});
export type NodeRecord = Static<typeof NodeRecord>;

export const Wire = Type.Object({
  from: Reference('nodes', { description: 'The node that it leaves.' }),
  output: Type.String({ description: 'The pin that it leaves.' }),
  to: Reference('nodes', { description: 'The node that it enters.' }),
  input: Type.String({ description: 'The pin that it enters.' }),
});
export type Wire = Static<typeof Wire>;

export const CommentBox = Type.Object({
  text: Type.Optional(Type.String({ description: 'What it says.', default: '' })),
  position,
  size: Type.Optional(
    Vector2({ description: 'Its width and height, in pixels.', default: [320, 200] }),
  ),
  color: Type.Optional(Color({ description: 'Its tint.', default: '#808080' })),
});
export type CommentBox = Static<typeof CommentBox>;

export const ScriptVariable = Type.Object({
  ...Variable.properties,
  exposed: Type.Optional(
    Type.Boolean({
      description: "Whether it is set per entity in the level's inspector.",
      default: false,
    }),
  ),
  game: Type.Optional(
    Type.Boolean({
      description:
        'Whether it outlives the level. All scripts with a game variable of this name share one value.',
      default: false,
    }),
  ),
});
export type ScriptVariable = Static<typeof ScriptVariable>;

/** What scripts and generators share. */
export type NodeDoc = {
  readonly root: Table<unknown>;
  readonly conflicts: Table<Conflict>;
  readonly nodes: Table<NodeRecord>;
  readonly wires: Table<Wire>;
  readonly comments: Table<CommentBox>;
};

/** The id of a variable or a function is its name. */
export type Script = NodeDoc & {
  readonly variables: Table<ScriptVariable>;
  readonly functions: Table<ScriptFunction>;
};

/** From the top of the canvas down, which is the order in which events and outputs run. */
export const nodesTopDown = ({ nodes }: NodeDoc): (readonly [string, NodeRecord])[] =>
  nodes.sorted().sort(([, a], [, b]) => (a.position?.[1] ?? 0) - (b.position?.[1] ?? 0));

const graphSections: readonly Section[] = [
  { name: 'nodes', kind: 'table', description: 'The nodes of the graph.', schema: NodeRecord },
  {
    name: 'wires',
    kind: 'table',
    description: 'Each leads from an output to an input.',
    schema: Wire,
  },
  {
    name: 'comments',
    kind: 'table',
    description: 'Labelled boxes on the canvas.',
    schema: CommentBox,
  },
];

export const generatorFormat = defineFormat<NodeDoc>({
  name: 'generator',
  sections: [conflictsSection, ...graphSections],
});

export const scriptFormat = defineFormat<Script>({
  name: 'script',
  sections: [
    conflictsSection,
    {
      name: 'variables',
      kind: 'table',
      description: 'By name. Each owner of the script has its own.',
      schema: ScriptVariable,
    },
    {
      name: 'functions',
      kind: 'table',
      description: 'By name. This script and others can call them.',
      schema: ScriptFunction,
    },
    ...graphSections,
  ],
});

/** Of a file that the node editor has been asked to open. */
export const graphFormatOf = (path: string): RecordFormat<NodeDoc> =>
  /\.generator\.json$/i.test(path) ? generatorFormat : scriptFormat;
