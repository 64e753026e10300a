import { resolveComponents } from '../components/resolve';
import { lineageOf } from '../level/entities';
import type { Entity } from '../level/entity';
import type { Level } from '../level/level';
import type { Catalog } from '../project/catalog';
import type { Conflict } from '../records/conflicts';
import { own, sameValue, valueAt } from '../records/json';
import type { Merge } from './merge';
import { applyPatches } from './patches';
import { mapThree, type Three } from './sides';

/** These say where an entity stands only when they are read together. */
const PLACEMENT = ['parent', 'anchor', 'position', 'rotation', 'scale'];

const versionsOf = (merge: Merge<Level>, id: string): Three<Entity | undefined> =>
  merge.recordsAt<Entity>({ table: 'entities', id });

function sidesDifferIn(merge: Merge<Level>, id: string, field: string): boolean {
  const { ours, theirs } = versionsOf(merge, id);
  return !!ours && !!theirs && !sameValue(valueAt(ours, [field]), valueAt(theirs, [field]));
}

/** Makes one conflict of some fields of some entities, in place of any that they had each. */
function contestTogether(
  merge: Merge<Level>,
  ids: readonly string[],
  fields: readonly string[],
): void {
  const clashes = ids.flatMap((id) =>
    fields
      .filter((field) => sidesDifferIn(merge, id, field))
      .map((field) => ({
        place: { table: 'entities', id, path: [field] },
        values: mapThree(versionsOf(merge, id), (entity) => valueAt(entity, [field])),
      })),
  );
  const isCovered = ({ table, id, path = [] }: Conflict): boolean =>
    table === 'entities' && ids.includes(id) && fields.includes(String(path[0]));
  merge.conflicts = merge.conflicts.filter((conflict) => !isCovered(conflict));
  merge.doc = applyPatches(
    merge.kind.format,
    merge.doc,
    clashes.map(({ place, values }) => ({ ...place, theirs: values.ours })),
  );
  const [first, ...rest] = clashes;
  const also = rest.map(({ place, values }) => ({ ...place, theirs: values.theirs }));
  merge.conflicts.push({
    ...first.place,
    ...first.values,
    also: also.length > 0 ? also : undefined,
  });
}

function contestCycles(merge: Merge<Level>, changed: readonly string[]): void {
  const open = new Set(changed.filter((id) => sidesDifferIn(merge, id, 'parent')));
  const isInCycle = (id: string): boolean =>
    merge.doc.entities.get(lineageOf(merge.doc, id).at(-1) ?? id)?.parent === id;
  // Taking back one of their parents can close another cycle, so the search starts again.
  for (let id; (id = [...open].find(isInCycle)) !== undefined;) {
    const members = lineageOf(merge.doc, id).filter((one) => sidesDifferIn(merge, one, 'parent'));
    contestTogether(merge, members, PLACEMENT);
    for (const member of members) open.delete(member);
  }
}

/** Whether a component's parents lead to one that is missing, or go round. */
function hasLooseComponent(catalog: Catalog, entity: Entity): boolean {
  const components = resolveComponents(catalog, entity);
  return Object.values(components).some(({ parent }) => {
    const seen = new Set<string>();
    for (let id = parent; id !== undefined; id = components[id].parent) {
      if (!own(components, id) || seen.has(id)) return true;
      seen.add(id);
    }
    return false;
  });
}

/** Reports parents that go round, and transforms that would be read against the wrong parent. */
export function contestHierarchy(merge: Merge<Level>): void {
  const changed = merge.edits.theirs.flatMap(({ table, id }) => (table === 'entities' ? id : []));
  const misplaced = merge.conflicts
    .filter(({ table, path = [] }) => table === 'entities' && PLACEMENT.includes(String(path[0])))
    .map(({ id }) => id)
    .filter((id) => sidesDifferIn(merge, id, 'parent') || sidesDifferIn(merge, id, 'anchor'));
  for (const id of new Set(misplaced)) contestTogether(merge, [id], PLACEMENT);
  contestCycles(merge, changed);

  const isLoose = (entity: Entity | undefined): boolean =>
    entity !== undefined && hasLooseComponent(merge.kind.catalog, entity);
  for (const id of changed) {
    const { ours, theirs } = versionsOf(merge, id);
    if (isLoose(merge.doc.entities.get(id)) && !isLoose(ours) && !isLoose(theirs))
      if (sidesDifferIn(merge, id, 'components')) contestTogether(merge, [id], ['components']);
  }
}
