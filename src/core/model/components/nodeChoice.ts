import { Type } from '@sinclair/typebox';

export const nodeChoiceFields = {
  node: Type.Optional(
    Type.String({
      description: 'A node of the model to use alone, with its children. Its pivot is the origin.',
      sparse: true,
    }),
  ),
  omit: Type.Optional(
    Type.Array(Type.String(), {
      description: 'Nodes of the model to leave out, with their children.',
      sparse: true,
    }),
  ),
};

/** Which of a model's nodes are used. */
export interface NodeChoice {
  readonly node?: string;
  readonly omit?: string[];
}

/** `undefined` for the whole model. */
export const nodeChoiceOf = ({ node, omit }: NodeChoice): NodeChoice | undefined =>
  node || omit?.length ? { ...(node && { node }), ...(omit?.length && { omit }) } : undefined;
