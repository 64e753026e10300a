import { Type, type Static } from '@sinclair/typebox';
import { MAX_TERRAIN_SIDE } from '../../base/limits';
import type { OnProgress } from '../../base/progress';
import { withRootRecord, type Level } from '../../model/level/level';
import { Choice } from '../../records/schema';
import { templateOf, templates } from './registry';

export const NewLevel = Type.Object({
  template: Choice(
    templates.map(({ id }) => id),
    { description: 'What the level starts with.', default: 'flat' },
  ),
  size: Type.Optional(
    Type.Integer({
      description: 'The samples along each side of the terrain.',
      minimum: 2,
      maximum: MAX_TERRAIN_SIDE,
    }),
  ),
  seed: Type.Integer({ description: 'The same seed gives the same level.', default: 1 }),
});
export type NewLevel = Static<typeof NewLevel>;

export function newLevel(
  name: string,
  { template, size, seed }: NewLevel,
  progress?: OnProgress,
): Level {
  const { create, usualSize = 0 } = templateOf(template);
  return withRootRecord(create({ size: size ?? usualSize, seed, progress }), 'settings', { name });
}
