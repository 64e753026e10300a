import { ROOT, type Doc } from '../../records/change';
import type { Json } from '../../records/json';
import { danglingMember } from '../references/danglingMembers';
import { membersIn, type Member } from '../references/members';
import { namesInRecord } from '../references/namesInRecord';
import { indexOf } from '../references/referenceIndex';
import type { Finding, Rule } from './rule';
import type { Survey } from './survey';

function graphWideNames(survey: Survey): Member[] {
  const record = { table: ROOT, id: 'graphKinds' };
  const declared = survey.doc[ROOT].get(record.id) as Json;
  return [...namesInRecord(survey, survey.file, record, declared)]
    .filter(({ path }) => path[1] === 'graphWide')
    .map((name) => ({ ...name, record }));
}

async function missingMembers(survey: Survey): Promise<Finding[]> {
  const index = indexOf(survey.projectContext);
  const members =
    survey.kind.name === 'project' ? graphWideNames(survey) : await membersIn(survey, index);
  const findings: Finding[] = [];
  for (const member of members) {
    const dangling = await danglingMember(survey.catalog, index, member);
    if (!dangling) continue;
    const { space, name, record, path, slice } = member;
    findings.push({
      message: dangling.message,
      // The component may be one that the team's own game adds.
      ...(space === 'componentType' && { severity: 'warning' }),
      at: { ...record, path },
      typo: slice ? undefined : { word: name, among: dangling.among },
    });
  }
  return findings;
}

export const missingMember: Rule<Doc> = {
  id: 'missing-member',
  description:
    'A script, a play-test or hillfort.json names a component, variable or function that is not declared.',
  severity: 'error',
  files: ['script', 'playtest', 'project'],
  check(doc, survey) {
    const content = JSON.stringify([...(doc.nodes ?? doc[ROOT])]);
    const key = `members ${survey.file} ${content}`;
    return survey.projectContext.ask(key, [], () => missingMembers(survey)) ?? [];
  },
};
