// The parts of hillfort.json that say what `check` lets pass.
import { Type, type Static } from '@sinclair/typebox';

export const RuleSetting = Type.Unsafe<boolean | 'off' | 'warning' | 'error'>({
  type: ['string', 'boolean'],
  enum: ['error', 'warning', 'off', false, true],
});

const Budget = Type.Partial(
  Type.Object({
    entities: Type.Integer({
      description: 'The most entities, with those inside prefab instances.',
      minimum: 0,
    }),
    triangles: Type.Integer({
      description: 'The most triangles, counted as the .glb export would draw them.',
      minimum: 0,
    }),
    lights: Type.Integer({ description: 'The most light components.', minimum: 0 }),
    bakedMegabytes: Type.Number({ description: 'The largest baked file, in MB.', minimum: 0 }),
  }),
);
export type Budget = Static<typeof Budget>;

export const Budgets = Type.Object(
  {
    ...Budget.properties,
    levels: Type.Optional(
      Type.Unsafe<Readonly<Record<string, Budget>>>({
        type: 'object',
        description: 'Other limits for single levels, by their names.',
        keysReferTo: 'level',
        additionalProperties: Budget,
      }),
    ),
  },
  { description: 'Limits on each level. One that grows past them has an error.' },
);
