import { memoized } from '../../base/memo';
import type { Doc } from '../../records/change';
import { schemaProblems } from '../../records/validate';
import { changingTo, removing } from './fixes';
import { RECORD_FILES, type Finding, type Rule } from './rule';
import type { Misfit } from './survey';

const wrongPropertiesIn = memoized(({ at, parts }: Misfit): Finding[] => {
  const findings: Finding[] = [];
  for (const part of parts) {
    if (!part.isTyped) continue;
    for (const { message, path, meant } of schemaProblems(part.schema, part.value, at.id)) {
      const property = path.slice(0, path.findLastIndex((step) => typeof step === 'string') + 1);
      const reset = removing(`Use the default of "${property.at(-1)}"`, {
        ...at,
        path: [...part.path, ...property],
      });
      findings.push({
        message,
        at: { ...at, path: [...part.path, ...path] },
        fixes: meant === undefined ? [reset] : [changingTo(meant), reset],
      });
    }
  }
  return findings;
});

export const wrongProperty: Rule<Doc> = {
  id: 'wrong-property',
  description:
    'A property of a component or node has the wrong type or is out of range, so its default is used.',
  severity: 'error',
  files: RECORD_FILES,
  check: (_, survey) => survey.misfits().flatMap(wrongPropertiesIn),
};
