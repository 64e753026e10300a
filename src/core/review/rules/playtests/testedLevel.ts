import { expectedLevelAt } from '../../context/events';
import type { Scope } from '../../context/parts';
import type { Playtest } from '../../../model/playtests/playtest';
import { levelPathOf } from '../../../io/project/readPlaytest';
import { ROOT } from '../../../records/change';

/** The level that a play-test starts in, or is in at a step, relative to the project's root. */
export function testedLevelPath({ doc, catalog }: Scope, step = 0): string | undefined {
  const level = expectedLevelAt(doc, step) ?? (doc[ROOT].get('level') as string | undefined);
  return level === undefined ? undefined : levelPathOf({ level } as Playtest, catalog.config);
}
