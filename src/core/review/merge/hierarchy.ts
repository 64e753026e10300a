import { quat, vec3 } from 'gl-matrix';
import type { Transform } from '../../base/math/transform';
import { resolveComponents } from '../../model/catalog/resolveComponents';
import type { Entity } from '../../model/components/entity';
import { lineageOf, withEntities } from '../../model/level/entities';
import type { Level } from '../../model/level/level';
import type { Catalog } from '../../model/catalog/catalog';
import { own, sameValue, valueAt, type Path } from '../../records/json';
import { placedAt, worldTransform } from '../../scene/entities/placement';
import { groundHeight } from '../../scene/terrain/ground';
import { clashesAt, contest, overlaps, type Place } from './contest';
import { tidied } from './links';
import type { Merge } from './merge';
import { mapThree, otherSide, SIDES, winnerOf, type Side, type Three } from './sides';

/** What a transform is measured from. */
const FRAME = ['parent', 'anchor'];
/** These say where an entity stands only when they are read together. */
const PLACEMENT = [...FRAME, 'position', 'rotation', 'scale'];

const versionsOf = (merge: Merge<Level>, id: string): Three<Entity | undefined> =>
  mapThree(merge.recordsAt<Entity>({ table: 'entities', id }), (entity) =>
    tidied(merge.kind.format, { table: 'entities', id }, entity),
  );

const placesIn = (id: string, fields: readonly string[], at: Path = []): Place[] =>
  fields.map((field) => ({ table: 'entities', id, path: [...at, field] }));

function sidesDifferIn(merge: Merge<Level>, id: string, field: string): boolean {
  const { ours, theirs } = versionsOf(merge, id);
  return !!ours && !!theirs && !sameValue(valueAt(ours, [field]), valueAt(theirs, [field]));
}

const contestPlaces = (merge: Merge<Level>, places: readonly Place[]): void =>
  contest(merge, clashesAt(places, merge.versions));

const fieldsOf = (versions: Three<unknown>, fields: readonly string[]): Three<unknown> =>
  mapThree(versions, (value) => fields.map((field) => valueAt(value, [field])));

/** Whether field by field, one side's transform would be read against the other side's parent. */
function mixesFrames(versions: Three<unknown>): boolean {
  if (!versions.base || !versions.ours || !versions.theirs) return false;
  const frames = fieldsOf(versions, FRAME);
  return !sameValue(frames.ours, frames.theirs) && !winnerOf(fieldsOf(versions, PLACEMENT));
}

/** As near as stored values, which have four decimals, can come through a few parents. */
const isAlike = (a: Transform, b: Transform): boolean =>
  vec3.distance(a.position, b.position) < 2e-3 &&
  vec3.distance(a.scale, b.scale) < 2e-3 &&
  Math.abs(quat.dot(a.quaternion, b.quaternion)) > 1 - 1e-9;

/** The side that gave an entity another parent and left it standing, while the other side only moved it. */
function findRegrouper(merge: Merge<Level>, id: string): Side | undefined {
  const { versions } = merge;
  const frames = fieldsOf(versionsOf(merge, id), FRAME);
  const side = winnerOf(frames);
  if (!side) return undefined;
  const world = mapThree(versions, (level) => worldTransform(level, id));
  const [x, , z] = world[otherSide(side)].position;
  const isOnSameGround = groundHeight(versions[side], x, z) === groundHeight(versions.base, x, z);
  const isStorable = !world[side].scale.includes(0);
  return isAlike(world.base, world[side]) && isOnSameGround && isStorable ? side : undefined;
}

/** Puts an entity under its new parent, where the side that moved it left it. */
function regroup(merge: Merge<Level>, id: string, regrouper: Side): void {
  const places = placesIn(id, PLACEMENT);
  const { parent, anchor, position, rotation, scale } = versionsOf(merge, id)[regrouper]!;
  const entity = { ...merge.doc.entities.get(id), parent, anchor, position, rotation, scale };
  const world = worldTransform(merge.versions[otherSide(regrouper)], id);
  merge.doc = withEntities(merge.doc, [[id, placedAt(merge.doc, entity, world)]]);
  merge.conflicts = merge.conflicts.filter((old) => !places.some((one) => overlaps(old, one)));
}

/** All that can be reached from an entity's parents, given each entity's possible parents. */
function ancestorsOf(id: string, parentsOf: (id: string) => (string | undefined)[]): Set<string> {
  const above = (child: string): string[] => parentsOf(child).filter((one) => one !== undefined);
  const ancestors = new Set(above(id));
  for (const ancestor of ancestors) for (const next of above(ancestor)) ancestors.add(next);
  return ancestors;
}

const eitherParent = (merge: Merge<Level>, id: string): (string | undefined)[] =>
  SIDES.map((side) => merge.versions[side].entities.get(id)?.parent);

/**
 * Finds the cycles that the merge holds, or that resolving it could close. All the parents at and
 * above one are then chosen together, since each side's own make a tree.
 */
function contestCycles(merge: Merge<Level>, changed: readonly string[], open: Set<string>): void {
  const possibleParents = (id: string): (string | undefined)[] => {
    const entities = versionsOf(merge, id);
    const isSettled = entities.ours && entities.theirs && !open.has(id);
    const winner = isSettled && winnerOf(mapThree(entities, (entity) => entity?.parent));
    return winner ? [entities[winner]!.parent] : eitherParent(merge, id);
  };
  const differs = (id: string): boolean => sidesDifferIn(merge, id, 'parent');
  const unchecked = new Set(changed.filter(differs));
  // Making one cycle's parents a conflict can make another cycle possible, so this repeats until
  // none is new.
  for (let known = -1; known < open.size;) {
    known = open.size;
    for (const id of unchecked) {
      if (!ancestorsOf(id, possibleParents).has(id)) continue;
      const members = [...ancestorsOf(id, (one) => eitherParent(merge, one))].filter(differs);
      contestPlaces(
        merge,
        [...new Set([id, ...members])].flatMap((member) => placesIn(member, PLACEMENT)),
      );
      unchecked.delete(id);
      for (const member of members) open.add(member);
    }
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

function contestComponents(merge: Merge<Level>, id: string): void {
  const entities = versionsOf(merge, id);
  for (const key of Object.keys(entities.base?.components ?? {})) {
    if (mixesFrames(mapThree(entities, (entity) => own(entity?.components, key))))
      contestPlaces(merge, placesIn(id, PLACEMENT, ['components', key]));
  }
  const isLoose = (entity: Entity | undefined): boolean =>
    entity !== undefined && hasLooseComponent(merge.kind.catalog, entity);
  if (isLoose(merge.doc.entities.get(id)) && !isLoose(entities.ours) && !isLoose(entities.theirs))
    if (sidesDifferIn(merge, id, 'components')) contestPlaces(merge, placesIn(id, ['components']));
}

/** Keeps parents from going round, and transforms from being read against the wrong parent. */
export function mergeHierarchy(merge: Merge<Level>): void {
  const changedBy = (side: Side): string[] =>
    merge.edits[side].flatMap(({ table, id }) => (table === 'entities' ? id : []));
  const ours = new Set(changedBy('ours'));
  const byBoth = changedBy('theirs').filter((id) => ours.has(id));
  const regroupers = new Map(
    byBoth
      .filter((id) => mixesFrames(versionsOf(merge, id)))
      .map((id) => [id, findRegrouper(merge, id)]),
  );
  /** The entities that may end up under either side's parent. */
  const open = new Set([...regroupers.keys()].filter((id) => !regroupers.get(id)));
  for (const id of open) contestPlaces(merge, placesIn(id, PLACEMENT));
  contestCycles(merge, [...new Set([...changedBy('theirs'), ...ours])], open);

  const depthOf = (id: string): number => lineageOf(merge.doc, id).length;
  for (const [id, side] of [...regroupers].sort(([a], [b]) => depthOf(a) - depthOf(b))) {
    if (open.has(id)) continue;
    // Its new values depend on where its parents stand, so none of those may be in question.
    const above = new Set(ancestorsOf(id, (one) => eitherParent(merge, one)));
    const isUnsure =
      lineageOf(merge.doc, id).some(isOrphanIn(merge.doc)) ||
      merge.conflicts.some(
        ({ table, id: other, path = [] }) =>
          table === 'entities' && above.has(other) && PLACEMENT.includes(String(path[0])),
      );
    if (!isUnsure) regroup(merge, id, side!);
    else {
      contestPlaces(merge, placesIn(id, PLACEMENT));
      contestCycles(merge, [id], open.add(id));
    }
  }
  for (const id of byBoth) contestComponents(merge, id);
}

const isOrphanIn =
  ({ entities }: Level) =>
  (id: string): boolean => {
    const { parent } = entities.get(id)!;
    return parent !== undefined && !entities.has(parent);
  };
