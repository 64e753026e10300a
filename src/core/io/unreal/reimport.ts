import { vec3 } from 'gl-matrix';
import { entityThings } from '../../edit/things/entityThings';
import type { Catalog } from '../../model/catalog/catalog';
import type { Entity } from '../../model/components/entity';
import { childrenOf, nameOf, withEntities } from '../../model/level/entities';
import type { Level } from '../../model/level/level';
import { sameValue, valueAt, withValueAt } from '../../records/json';
import { placedAt, worldTransform } from '../../scene/entities/placement';
import { transformOf, type Transform, type Vec3 } from '../../base/math/transform';
import { assumedBase, replacedFields } from './assumedBase';
import type { ConvertedComponent } from './convertActor';
import { ORIGIN_ID, type Earlier } from './origin';
import type { Report } from './report';

/** Merges two descendants of a level. What it cannot decide, it leaves as ours and lists as a conflict. */
export type MergeLevels = (versions: Record<'base' | 'ours' | 'theirs', Level>) => Level;

export interface Reimport {
  readonly into: Level;
  /** `into` with each earlier entity as it was imported, where that is recorded. */
  readonly past: Level;
  /** Only what the export holds now. */
  readonly fresh: Level;
  readonly earlier: readonly Earlier[];
  readonly converted: ReadonlyMap<string, readonly ConvertedComponent[]>;
  readonly prune: boolean;
  readonly catalog: Catalog;
  readonly merge: MergeLevels;
  readonly report: Report;
}

const KEPT = ['components', ORIGIN_ID, 'kept'];
const PLACEMENT = ['position', 'rotation', 'scale'] as const;
/** More than the rounding of a stored transform, and less than anyone moves a thing by. */
const SAME = 2e-3;

/** What the level records of an import. What was not understood is bulky, and always Unreal's. */
export const asBase = (entity: Entity): Entity =>
  valueAt(entity, KEPT) === undefined ? entity : withValueAt(entity, KEPT, undefined);

/** An entity at `world`, under the parent and anchor of `like`, and with its numbers where they agree. */
function inFrameOf(level: Level, like: Entity, entity: Entity, world: Transform): Entity {
  const placed = placedAt(level, like, world);
  const stored = { ...transformOf(like), rotation: like.rotation ?? ([0, 0, 0] as Vec3) };
  const parts = PLACEMENT.map((part) => [
    part,
    vec3.distance(placed[part]!, stored[part]) < SAME ? like[part] : placed[part],
  ]);
  return { ...entity, parent: like.parent, anchor: like.anchor, ...Object.fromEntries(parts) };
}

/** The base and the new version of an entity that is both in the level and in the export. */
function versionsOf(job: Reimport, { id, base: recorded }: Earlier): [Entity, Entity] {
  const { into, past, fresh, earlier } = job;
  const [ours, theirs] = [into.entities.get(id)!, fresh.entities.get(id)!];
  const base = recorded
    ? withValueAt(past.entities.get(id)!, KEPT, valueAt(ours, KEPT))
    : assumedBase(ours, theirs, job.converted.get(id)!);
  const isRegrouped = recorded
    ? theirs.parent === base.parent && (ours.parent !== base.parent || ours.anchor !== base.anchor)
    : ours.parent === undefined
      ? ours.anchor === 'ground'
      : theirs.parent === undefined || !earlier.some((other) => other.id === ours.parent);
  if (!isRegrouped) return [base, theirs];
  // Grouping an entity changes its numbers without moving it, which must not clash with a move in Unreal.
  const before = inFrameOf(into, ours, base, worldTransform(past, id));
  return [before, inFrameOf(into, before, theirs, worldTransform(fresh, id))];
}

/** Removes entities, leaving their children where they stand. */
function withoutEntities(level: Level, ids: readonly string[], catalog: Catalog): Level {
  const orphans = ids
    .flatMap((id) => childrenOf(level, id))
    .map((id) => {
      const orphan = { ...level.entities.get(id)!, parent: undefined };
      return [id, placedAt(level, orphan, worldTransform(level, id))] as const;
    });
  return entityThings.remove(withEntities(level, orphans), ids, catalog);
}

/**
 * Merges an export into a level that has imported it before. `overwritten` names what was replaced in
 * entities with no recorded base, where a change in Hillfort cannot be told from one in Unreal.
 */
export function reimport(job: Reimport): { level: Level; overwritten: string[] } {
  const { into, past, fresh, earlier, prune, report } = job;
  const base = new Map<string, Entity>();
  const theirs = new Map<string, Entity | undefined>(fresh.entities);
  const removed: string[] = [];
  for (const one of earlier) {
    const { id } = one;
    const [ours, next, old] = [into, fresh, past].map(({ entities }) => entities.get(id));
    if (ours && next) {
      const versions = versionsOf(job, one);
      base.set(id, versions[0]);
      theirs.set(id, versions[1]);
    } else if (next) {
      base.set(id, withValueAt(old!, KEPT, valueAt(next, KEPT)));
    } else if (ours) {
      const isEdited = !sameValue(asBase(ours), asBase(old!));
      if (prune && isEdited) {
        base.set(id, old!);
        theirs.set(id, undefined);
        continue;
      }
      report.note(prune ? 'pruned' : 'gone', nameOf(into, id));
      if (prune) removed.push(id);
    }
  }
  const merged = job.merge({
    base: withEntities(into, base),
    ours: into,
    theirs: withEntities(into, theirs),
  });
  for (const [id, conflict] of merged.conflicts)
    if (!into.conflicts.has(id))
      report.note('conflict', nameOf(into.entities.has(conflict.id) ? into : fresh, conflict.id));

  const overwritten = earlier.flatMap(({ id, base: recorded }) => {
    const [before, after] = [into, merged].map(({ entities }) => entities.get(id));
    const fields = !recorded && before && after ? replacedFields(before, after) : [];
    return fields.length > 0 ? `${nameOf(into, id)} (${fields.join(', ')})` : [];
  });
  for (const subject of overwritten) report.note('overwritten', subject);
  const level = removed.length > 0 ? withoutEntities(merged, removed, job.catalog) : merged;
  return { level, overwritten };
}
