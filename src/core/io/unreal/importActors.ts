import { vec3 } from 'gl-matrix';
import { MAX_NESTING } from '../../base/limits';
import { compose, relativeTo, transformOf, withTransform } from '../../base/math/transform';
import { count } from '../../base/words';
import { componentTypes } from '../../model/catalog/resolveComponents';
import type { Entity } from '../../model/components/entity';
import { withEntities } from '../../model/level/entities';
import { emptyLevel, type Level } from '../../model/level/level';
import { isObject, withValueAt, type JsonObject } from '../../records/json';
import { worldTransform } from '../../scene/entities/placement';
import { inferDeclarations } from '../importing/declarations';
import type { Imported } from '../importing/importer';
import type { Project } from '../project/project';
import { storable, type Export } from './actor';
import { entityOfActor } from './entityOfActor';
import { expandActors } from './expandActors';
import { identifyActors } from './identifyActors';
import { modelMatcher } from './matchModels';
import { missingMeshes } from './missingMeshes';
import { earlierImports, ORIGIN_ID, type Earlier } from './origin';
import { asBase, reimport, type MergeLevels } from './reimport';
import { Report } from './report';

export interface ImportOptions {
  /** Entities that came from the same source are updated. */
  readonly source: string;
  readonly prune?: boolean;
  /** The level to import into, and how to merge with what it has from that source. */
  readonly target?: { readonly level: Level; readonly merge: MergeLevels };
}

/** Stored transforms are rounded, which a parent with a huge or zero scale would magnify. */
const MAX_DRIFT = 1e-3;

/** Attaches entities that stand in world space to their parents, where that leaves them in place. */
function withParents(level: Level, wanted: ReadonlyMap<string, string>, report: Report): Level {
  const parents = new Map<string, string>();
  const leadsTo = (start: string, id: string): boolean => {
    let next: string | undefined = start;
    for (let depth = 0; next !== undefined && next !== id && depth < MAX_NESTING; depth++)
      next = parents.get(next) ?? level.entities.get(next)?.parent;
    return next !== undefined;
  };
  const entities = [...wanted].flatMap(([id, parent]): [string, Entity][] => {
    const [world, above] = [worldTransform(level, id), worldTransform(level, parent)];
    const child = withTransform(
      { ...level.entities.get(id)!, rotation: undefined, parent },
      relativeTo(above, world),
    );
    const result = compose(above, transformOf(child));
    const stays = (['position', 'scale'] as const).every(
      (part) => vec3.distance(result[part], world[part]) < MAX_DRIFT,
    );
    if (stays && level.entities.has(parent) && !leadsTo(parent, id))
      return parents.set(id, parent) && [[id, child]];
    report.note('detached', child.name!);
    return [];
  });
  return withEntities(level, entities);
}

function withKept(level: Level, source: string, rest: JsonObject, report: Report): Level {
  for (const name of Object.keys(rest)) report.note('keptInLevel', name);
  if (Object.keys(rest).length === 0) return level;
  const old = level.root.get('unreal');
  return {
    ...level,
    root: level.root.set('unreal', withValueAt(isObject(old) ? old : {}, [source], storable(rest))),
  };
}

/** The level with each earlier entity as it was imported, under the id that it has now. */
function pastOf(into: Level, earlier: readonly Earlier[]): Level {
  const ids = new Map(earlier.map(({ baseId, id }) => [baseId, id]));
  const entities = earlier.flatMap(({ id, base }): [string, Entity][] =>
    base ? [[id, { ...base, parent: ids.get(base.parent!) ?? base.parent }]] : [],
  );
  return withEntities(into, entities);
}

/** Records this import as the base of the next. An entity that has left the export keeps its old one. */
function withBase(level: Level, fresh: Level, past: Level, earlier: readonly Earlier[]): Level {
  const records = new Map<string, Entity | undefined>();
  for (const { id, baseId, base } of earlier) {
    records.set(baseId, undefined);
    if (base && level.entities.has(id)) records.set(id, past.entities.get(id));
  }
  for (const [id, entity] of fresh.entities) records.set(id, asBase(entity));
  return { ...level, lastImported: level.lastImported.with(records) };
}

/** Adds an export's actors to a level, and merges those that it has imported before. */
export async function importActors(
  { actors, properties }: Export,
  { files, catalog }: Pick<Project, 'files' | 'catalog'>,
  { source, prune = false, target }: ImportOptions,
): Promise<Imported> {
  const into = target?.level ?? emptyLevel;
  const report = new Report();
  const matchModel = await modelMatcher(files, catalog.config, report);
  const items = expandActors(actors);
  const arrivals = items.map(({ actor }) => ({
    ...entityOfActor(actor, source, matchModel, report),
    key: actor.key,
    position: actor.transform.position,
  }));
  const earlier = earlierImports(into, source);
  const past = pastOf(into, earlier);
  const identities = identifyActors(arrivals, earlier, past, source, report);

  const ids = new Map(items.map((item, index) => [item, identities[index].id]));
  const parents = new Map<string, string>();
  for (const [{ actor, parent }, id] of ids) {
    if (parent) parents.set(id, ids.get(parent)!);
    if (actor.isApproximate) report.note('approximated', actor.label);
  }
  const entities = identities.map(
    ({ id, key }, index) =>
      [id, withValueAt(arrivals[index].entity, ['components', ORIGIN_ID, 'actor'], key)] as const,
  );
  const fresh = withParents(withEntities(emptyLevel, entities), parents, report);
  for (const { actor, isOrphan } of items) if (isOrphan) report.note('detached', actor.label);
  const converted = new Map(identities.map(({ id }, index) => [id, arrivals[index].components]));
  const { level, overwritten } =
    target && earlier.length > 0
      ? reimport({ into, past, fresh, earlier, converted, prune, catalog, report, ...target })
      : { level: withEntities(into, fresh.entities), overwritten: [] };

  const knownTypes = componentTypes(catalog.config);
  const undeclared = arrivals
    .flatMap(({ components }) => components)
    .filter(({ component, variables }) => variables && !knownTypes.has(component.type!))
    .map(({ component, variables }) => [component.type!, variables!] as const);
  for (const [type] of undeclared) report.note('undeclared', type);
  const missing = missingMeshes(identities.map(({ id }) => level.entities.get(id)));
  for (const { name, uses } of missing) report.note('standIn', name, uses);

  const known = new Set(earlier.map(({ id }) => id));
  const updated = identities.slice(0, actors.length).filter(({ id }) => known.has(id)).length;
  const summary = `${count(actors.length, 'actor')}: ${(actors.length - updated).toLocaleString('en-US')} added, ${updated.toLocaleString('en-US')} updated`;
  return {
    level: withKept(withBase(level, fresh, past, earlier), source, properties.takeRest(), report),
    report: [summary, ...report.lines()],
    undeclared: undeclared.length > 0 ? inferDeclarations(undeclared) : undefined,
    missingMeshes: missing,
    overwritten,
  };
}
