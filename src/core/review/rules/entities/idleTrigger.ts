import { script } from '../../../model/components/builtIn/script';
import { trigger } from '../../../model/components/builtIn/trigger';
import type { Finding, Rule } from '../rule';
import type { EntityCheck } from '../survey';

const idleTriggerOn: EntityCheck<Finding> = ({ id, record, source, archetype }) => {
  const [idle] = archetype.ofType(trigger);
  if (!idle || archetype.lacksObject) return [];
  if (archetype.ofType(script).some(({ fields }) => fields.script)) return [];
  return [
    {
      message: `${record.name || id} has a trigger but no script, so nothing happens when it is entered.`,
      at: { ...source, path: record.components?.[idle.id] ? ['components', idle.id] : [] },
    },
  ];
};

export const idleTrigger: Rule = {
  id: 'idle-trigger',
  description: 'An entity has a trigger, and no script to hear it.',
  severity: 'warning',
  check: (_, survey) => survey.eachEntity(idleTriggerOn),
};
