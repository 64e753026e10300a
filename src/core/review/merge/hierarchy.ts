import { resolveComponents } from '../../model/catalog/resolveComponents';
import type { Entity } from '../../model/components/entity';
import type { Level } from '../../model/level/level';
import type { Catalog } from '../../model/catalog/catalog';
import type { Conflict } from '../../records/conflicts';
import { own, sameValue, valueAt } from '../../records/json';
import type { Merge } from './merge';
import { applyPatches } from './patches';
import { mapThree, SIDES, winnerOf, type Three } from './sides';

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

/** All that can be reached from an entity's parents, given each entity's possible parents. */
function ancestorsOf(id: string, parentsOf: (id: string) => (string | undefined)[]): Set<string> {
  const above = (child: string): string[] => parentsOf(child).filter((one) => one !== undefined);
  const ancestors = new Set(above(id));
  for (const ancestor of ancestors) for (const next of above(ancestor)) ancestors.add(next);
  return ancestors;
}

/**
 * Finds the cycles that the merge holds, or that resolving it could close. All the parents at and
 * above one are then chosen together, since each side's own make a tree.
 */
function contestCycles(merge: Merge<Level>, changed: readonly string[]): void {
  const eitherParent = (id: string): (string | undefined)[] =>
    SIDES.map((side) => merge.versions[side].entities.get(id)?.parent);
  const possibleParents = (id: string): (string | undefined)[] => {
    const entities = versionsOf(merge, id);
    const winner =
      entities.ours && entities.theirs && winnerOf(mapThree(entities, (entity) => entity?.parent));
    return winner ? [entities[winner]!.parent] : eitherParent(id);
  };
  const differs = (id: string): boolean => sidesDifferIn(merge, id, 'parent');
  let groups: string[][] = [];
  for (const id of changed.filter(differs)) {
    if (!ancestorsOf(id, possibleParents).has(id)) continue;
    const members = [id, ...ancestorsOf(id, eitherParent)].filter(differs);
    const touching = groups.filter((group) => group.some((one) => members.includes(one)));
    const joined = [...new Set([...touching.flat(), ...members])];
    groups = [...groups.filter((group) => !touching.includes(group)), joined];
  }
  for (const group of groups) contestTogether(merge, group, PLACEMENT);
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
