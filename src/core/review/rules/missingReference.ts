import { ID_PATTERN } from '../../base/ids';
import type { Doc } from '../../records/change';
import { own } from '../../records/json';
import { idsOf, removing } from './fixes';
import { RECORD_FILES, type Finding, type Rule } from './rule';

const NOUNS: Readonly<Record<string, string>> = {
  entities: 'entity',
  graphNodes: 'graph node',
  layers: 'texture layer',
  masks: 'mask',
  variables: 'variable',
};

export const missingReference: Rule<Doc> = {
  id: 'missing-reference',
  description: 'A record names an entity, node, layer or variable that is not in the file.',
  severity: 'error',
  files: RECORD_FILES,
  check(doc, survey) {
    const findings: Finding[] = [];
    for (const { refersTo, target, at } of survey.references()) {
      const table = own(doc, refersTo);
      // The player is made when play starts, and a wire's ends are judged along with its pins.
      const isPlayer = target === 'player' && at.path![0] === 'components';
      if (!table || table.has(target) || isPlayer || at.table === 'wires') continue;
      const declare = {
        label: `Declare the variable "${target}"`,
        apply: (script: Doc) => ({
          ...script,
          variables: script.variables.set(target, { type: 'any' }),
        }),
      };
      findings.push({
        message: `There is no ${own(NOUNS, refersTo) ?? 'record'} "${target}".`,
        at,
        absent: { table: refersTo, id: target },
        typo: { word: target, among: idsOf(table) },
        fixes:
          refersTo !== 'variables'
            ? [removing('Remove the reference', at)]
            : ID_PATTERN.test(target)
              ? [declare]
              : [],
      });
    }
    return findings;
  },
};
