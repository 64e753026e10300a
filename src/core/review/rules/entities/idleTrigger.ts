import { resolveComponents } from '../../../model/catalog/resolveComponents';
import type { Entity } from '../../../model/components/entity';
import type { Finding, Rule } from '../rule';
import type { RecordCheck } from '../survey';
import { componentsOfKind, lacksObject } from './componentsIn';

const idleTriggerOn: RecordCheck<Entity, Finding> = (entity, at, { catalog }) => {
  const [trigger] = componentsOfKind(catalog, entity, 'trigger');
  if (trigger === undefined || lacksObject(catalog, entity)) return [];
  const components = Object.values(resolveComponents(catalog, entity));
  if (components.some(({ type, script }) => type === 'script' && script)) return [];
  return [
    {
      message: `${entity.name || at.id} has a trigger but no script, so nothing happens when it is entered.`,
      at: { ...at, path: entity.components?.[trigger] ? ['components', trigger] : [] },
    },
  ];
};

export const idleTrigger: Rule = {
  id: 'idle-trigger',
  description: 'An entity has a trigger, and no script to hear it.',
  severity: 'warning',
  check: (_, survey) => survey.each('entities', idleTriggerOn),
};
