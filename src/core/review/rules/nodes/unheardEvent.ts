import type { Doc } from '../../../records/change';
import type { Rule } from '../rule';
import { loneEvents } from './loneEvents';

export const unheardEvent: Rule<Doc> = {
  id: 'unheard-event',
  description: 'An event is sent, and no script receives it and no play-test expects it.',
  severity: 'warning',
  files: ['script', 'playtest'],
  check: (_, survey) => loneEvents(survey, true, (name) => `Nothing receives the event "${name}".`),
};
