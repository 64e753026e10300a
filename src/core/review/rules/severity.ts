import type { ProjectConfig } from '../../model/config/config';
import { own } from '../../records/json';
import type { Problem } from '../../records/problem';
import { onStoredRecord } from './instances';
import type { Finding, Rule } from './rule';

export type RuleProblem = Finding & Pick<Problem, 'severity' | 'code'>;

type Rated = Pick<Rule, 'id' | 'severity'>;

/** What hillfort.json sets for a rule, if anything. */
export function severitySetFor(
  config: ProjectConfig,
  { id }: Rated,
): Problem['severity'] | 'off' | undefined {
  const setting = own(config.rules, id) ?? true;
  return setting === true ? undefined : setting || 'off';
}

export const isTurnedOn = (config: ProjectConfig, rule: Rated): boolean =>
  severitySetFor(config, rule) !== 'off';

/** A rule's findings as problems. The severity in hillfort.json wins over the rule's and a finding's own. */
export function asProblems(
  config: ProjectConfig,
  rule: Rated,
  findings: readonly Finding[],
): RuleProblem[] {
  const set = severitySetFor(config, rule);
  if (set === 'off') return [];
  return findings.map((finding) => ({
    ...onStoredRecord(finding),
    code: finding.isFailure ? 'plugin' : rule.id,
    severity: finding.isFailure ? 'error' : (set ?? finding.severity ?? rule.severity),
  }));
}
