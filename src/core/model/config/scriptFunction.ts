import { Type, type Static, type TUnsafe } from '@sinclair/typebox';
import { Variable, type Variables } from './variables';

/** The pins and settings that a function's nodes have already. */
export const RESERVED_PINS = ['in', 'then', 'target', 'script', 'function'];

const pins = (description: string): TUnsafe<Variables> =>
  Type.Unsafe<Variables>({
    type: 'object',
    description,
    propertyNames: { pattern: `^(?!(${RESERVED_PINS.join('|')})$)[A-Za-z0-9_-]+$` },
    additionalProperties: Variable,
    default: {},
  });

/** What callers know of a script's function. Its body is the nodes that follow its Function Entry. */
export const ScriptFunction = Type.Partial(
  Type.Object({
    description: Type.String({ description: 'What it does.', default: '' }),
    pure: Type.Boolean({
      description:
        'Its calls have no flow pins. What is wired into its Return Node is worked out each time it is read.',
      default: false,
    }),
    inputs: pins('What it takes, by name.'),
    outputs: pins('What it gives back, by name.'),
  }),
);
export type ScriptFunction = Static<typeof ScriptFunction>;
