import { isIdPath, isPieceId } from '../../../base/ids';
import { script } from '../../../model/components/builtIn/script';
import { trigger } from '../../../model/components/builtIn/trigger';
import type { Level } from '../../../model/level/level';
import { own } from '../../../records/json';
import type { Finding, Rule } from '../rule';
import type { EntityCheck } from '../survey';

const idleTriggerOn: EntityCheck<Finding> = ({ id, record, source, archetype }, survey) => {
  const [idle] = archetype.ofType(trigger);
  if (!idle || archetype.lacksObject) return [];
  if (archetype.ofType(script).some(({ fields }) => fields.script)) return [];
  const isPiece = isPieceId(id);
  if (isPiece && isIdPath(id)) return [];
  const part = isPiece ? '' : id.slice(source.id.length + 1);
  // The prefab's own file has the finding, unless an override is the cause.
  if (part && !own((survey.doc as Level).entities.get(source.id)!.overrides, part)?.components)
    return [];
  const path = record.components?.[idle.id] ? ['components', idle.id] : [];
  return [
    {
      message: `${record.name || (isPiece ? record.object : id)} has a trigger but no script, so nothing happens when it is entered.`,
      at: { ...source, path: part ? ['overrides', part, 'components'] : path },
    },
  ];
};

export const idleTrigger: Rule = {
  id: 'idle-trigger',
  description: 'An entity has a trigger, and no script to hear it.',
  severity: 'warning',
  check: (_, survey) => survey.eachEntityWith(({ type }) => type === trigger.type, idleTriggerOn),
};
