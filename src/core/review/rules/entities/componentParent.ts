import type { Components } from '../../../model/catalog/resolveComponents';
import { own } from '../../../records/json';
import { archetypeOf } from '../../../scene/entities/archetype';
import { removing } from '../fixes';
import { withOverrides } from '../instances';
import type { Finding, Rule } from '../rule';

/** True for one member of a cycle only, so that it is reported once. */
function leadsCycle(components: Components, id: string, written: readonly string[]): boolean {
  const above = new Set<string>();
  let next = components[id].parent;
  for (; next !== undefined && !above.has(next); next = own(components, next)?.parent)
    above.add(next);
  return above.has(id) && written.find((other) => above.has(other)) === id;
}

const badParentsOn = withOverrides((entity, record, catalog) => {
  const written: string[] = [];
  for (const id in entity.components)
    if (entity.components[id]?.parent !== undefined) written.push(id);
  if (written.length === 0) return [];
  const { merged: components, lacksObject } = archetypeOf(catalog, entity);
  if (lacksObject) return [];
  return written.flatMap((id): Finding | [] => {
    const parent = components[id].parent!;
    const at = { ...record, path: [...record.path, 'components', id, 'parent'] };
    const fixes = [removing('Detach it from its parent', at)];
    if (!own(components, parent)) {
      const among = Object.keys(components).filter((other) => other !== id);
      return {
        message: `This entity has no component "${parent}".`,
        at,
        fixes,
        typo: { word: parent, among },
      };
    }
    return leadsCycle(components, id, written)
      ? { message: `The component "${id}" is its own ancestor.`, at, fixes }
      : [];
  });
});

export const componentParent: Rule = {
  id: 'component-parent',
  description: "A component's parent is missing, or the parents form a cycle.",
  severity: 'error',
  check: (_, survey) => survey.each('entities', badParentsOn),
};
