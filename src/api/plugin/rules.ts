import { InputError, messageOf } from '../../core/base';
import type { Level } from '../../core/model/level';
import type { Doc, Location } from '../../core/records';
import type { Finding, Fix, Rule } from '../../core/review/rules';
import { synchronous, type Guard, type Task } from '../../runtime/plugins/guard';
import { Draft } from '../edit/draft';
import { pluginLevelOf, readonlyLevelOf } from './pluginLevel';
import type { PluginFinding, PluginFix, PluginRule } from './types';

const RULE_SECONDS = 5;

function locationOf(level: Level, { at }: PluginFinding): Location | undefined {
  if (at === undefined) return undefined;
  if (
    !Object.hasOwn(level, at?.table) ||
    typeof at.id !== 'string' ||
    !Array.isArray(at.path ?? [])
  )
    throw new InputError(`A finding's "at" must be like { table: 'entities', id }.`);
  return { table: at.table, id: at.id, ...(at.path && { path: [...at.path] }) };
}

export function ruleOf(rule: PluginRule, guard: Guard): Rule<Doc> {
  const { id, description = '', severity = 'warning', timeLimit = RULE_SECONDS } = rule;
  const checking: Task = { subject: `The rule "${id}"`, seconds: timeLimit, turnsOff: true };
  // Some editors work out every fix whenever the cursor moves.
  const fixing: Task = { ...checking, subject: `A quick fix of "${id}"` };

  function fixOf(fix: PluginFix, { project }: Draft): Fix {
    if (typeof fix?.label !== 'string' || typeof fix.apply !== 'function')
      throw new InputError('A fix needs a "label" and a function "apply".');
    return {
      label: fix.label,
      apply(doc) {
        const draft = new Draft('', project, doc as Level);
        guard(fixing, () => synchronous(fix.apply(pluginLevelOf(draft))));
        return draft.level;
      },
    };
  }

  function findingsIn(draft: Draft, file: string): Finding[] {
    const { level, assertUnchanged } = readonlyLevelOf(draft);
    const found = synchronous(rule.check(level, { file }));
    if (typeof found !== 'object' || !found?.[Symbol.iterator])
      throw new InputError('It must give a list of findings.');
    const findings = Array.from(found, (finding): Finding => {
      if (typeof finding?.message !== 'string')
        throw new InputError('A finding needs a "message".');
      return {
        message: finding.message,
        at: locationOf(draft.level, finding),
        fixes: finding.fixes?.map((fix) => fixOf(fix, draft)),
      };
    });
    assertUnchanged();
    return findings;
  }

  return {
    id,
    description,
    severity,
    check(doc, { projectContext, scene, file }) {
      const draft = new Draft('', projectContext.project, doc as Level, scene);
      try {
        return guard(checking, () => findingsIn(draft, file));
      } catch (error) {
        return [{ isFailure: true, message: messageOf(error) }];
      }
    },
  };
}
