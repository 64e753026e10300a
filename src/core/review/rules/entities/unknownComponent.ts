import { componentTypes, inheritedComponents } from '../../../model/catalog/resolveComponents';
import { own } from '../../../records/json';
import { archetypeOf } from '../../../scene/entities/archetype';
import { changingTo, removing } from '../fixes';
import { withOverrides } from '../instances';
import type { Finding, Rule } from '../rule';

const unknownComponentsOn = withOverrides((entity, record, catalog) => {
  const types = componentTypes(catalog.config);
  const findings: Finding[] = [];
  for (const id in entity.components) {
    const component = entity.components[id];
    if (component === null || types.has(component.type!)) continue;
    const at = { ...record, path: [...record.path, 'components', id] };
    const inherited = inheritedComponents(catalog, entity);
    if (component.type !== undefined) {
      findings.push({
        message: `"${component.type}" is not a built-in component type, and hillfort.json does not declare it.`,
        at: { ...record, path: [...at.path, 'type'] },
        typo: { word: component.type, among: [...types.keys()] },
      });
    } else if (!own(inherited, id) && !archetypeOf(catalog, entity).lacksObject) {
      const overrides =
        entity.object === undefined
          ? ''
          : `, and the Object "${entity.object}" has no such component to override`;
      findings.push({
        message: `"${id}" has no "type"${overrides}.`,
        at,
        typo: { word: id, among: Object.keys(inherited), fix: changingTo },
        fixes: [removing('Remove the component', at)],
      });
    }
  }
  return findings;
});

export const unknownComponent: Rule = {
  id: 'unknown-component',
  description:
    'A component has no type, or one that is not declared. It is kept as it is, and does nothing in play.',
  severity: 'warning',
  check: (_, survey) => survey.each('entities', unknownComponentsOn),
};
