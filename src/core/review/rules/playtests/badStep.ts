import { stepsOf } from '../../context/events';
import { stepProblem } from '../../../model/playtests/playtest';
import { ROOT, type Doc } from '../../../records/change';
import type { Rule } from '../rule';

export const badStep: Rule<Doc> = {
  id: 'bad-step',
  description: 'A step of a play-test does nothing, or more than one thing.',
  severity: 'error',
  files: ['playtest'],
  check: (doc) =>
    stepsOf(doc).flatMap((step, index) => {
      const message = stepProblem(step);
      return message ? { message, at: { table: ROOT, id: 'steps', path: [index] } } : [];
    }),
};
