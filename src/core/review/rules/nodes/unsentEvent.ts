import type { Doc } from '../../../records/change';
import type { Rule } from '../rule';
import { loneEvents } from './loneEvents';

export const unsentEvent: Rule<Doc> = {
  id: 'unsent-event',
  description: 'An event is received or expected, and no script or play-test sends it.',
  severity: 'warning',
  files: ['script', 'playtest'],
  check: (_, survey) => loneEvents(survey, false, (name) => `Nothing sends the event "${name}".`),
};
