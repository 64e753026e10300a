import { vec3 } from 'gl-matrix';
import { componentTypes } from '../../model/catalog/resolveComponents';
import { derivedId } from '../../base/ids';
import { childrenOf, withEntities } from '../../model/level/entities';
import { placedAt, worldTransform } from '../../scene/entities/placement';
import type { Entity } from '../../model/components/entity';
import { entityThings } from '../../edit/things/entityThings';
import type { Level } from '../../model/level/level';
import { MAX_NESTING } from '../../base/limits';
import {
  compose,
  relativeTo,
  transformOf,
  withTransform,
  type Transform,
} from '../../base/math/transform';
import type { Catalog } from '../../model/catalog/catalog';
import type { Project } from '../project/project';
import { isObject, withValueAt, type JsonObject } from '../../records/json';
import { count } from '../../base/words';
import { inferDeclarations } from '../importing/declarations';
import type { Imported } from '../importing/importer';
import { storable, type Export } from './actor';
import { uniqueNames } from './convertActor';
import { modelMatcher } from './matchModels';
import { mergeActor, originOf } from './mergeActor';
import { Report } from './report';

export interface ImportOptions {
  /** Entities that came from the same source are updated. */
  readonly source: string;
  readonly prune?: boolean;
}

const idOf = (source: string, key: string): string => derivedId('unreal', source, key);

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

/** Removes or reports what came from the source before and is not in it now. A copy made in Hillfort is neither. */
function withoutGone(
  level: Level,
  present: ReadonlySet<string>,
  { source, prune }: ImportOptions,
  catalog: Catalog,
  report: Report,
): Level {
  const gone = level.entities
    .sorted()
    .filter(([id, entity]) => !present.has(id) && id === idOf(source, originOf(entity).actor));
  for (const [id, { name }] of gone) report.note(prune ? 'pruned' : 'gone', name || id);
  if (!prune || gone.length === 0) return level;
  const ids = gone.map(([id]) => id);
  const orphans = ids
    .flatMap((id) => childrenOf(level, id))
    .map((id) => {
      const orphan = { ...level.entities.get(id)!, parent: undefined };
      return [id, placedAt(level, orphan, worldTransform(level, id))] as const;
    });
  return entityThings.remove(withEntities(level, orphans), ids, catalog);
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

/** Adds an export's actors to a level, or updates those that it has already. */
export async function importActors(
  { actors, properties }: Export,
  into: Level,
  { files, catalog }: Pick<Project, 'files' | 'catalog'>,
  options: ImportOptions,
): Promise<Imported> {
  const { source } = options;
  const report = new Report();
  const merging = { source, report, matchModel: await modelMatcher(files, catalog.config, report) };
  const knownTypes = componentTypes(catalog.config);
  const uniqueKey = uniqueNames([], '#');
  const entities = new Map<string, Entity>();
  const parents = new Map<string, string>();
  const undeclared: [string, JsonObject][] = [];
  const inWorld = (entity: Entity, world: Transform): Entity =>
    placedAt(
      into,
      { ...entity, parent: undefined, position: undefined, rotation: undefined, scale: undefined },
      world,
    );

  let updated = 0;
  for (const actor of actors) {
    const key = uniqueKey(actor.key);
    const id = idOf(source, key);
    const old = into.entities.get(id);
    const { entity, components } = mergeActor(actor, key, old, merging);
    entities.set(id, inWorld(entity, actor.transform));
    const parent = actor.parent === undefined ? old?.parent : idOf(source, actor.parent);
    if (parent !== undefined) parents.set(id, parent);
    if (old) updated++;
    for (const { component, variables } of components) {
      if (!variables || knownTypes.has(component.type!)) continue;
      undeclared.push([component.type!, variables]);
      report.note('undeclared', component.type!);
    }
  }

  let level = withParents(withEntities(into, entities), parents, report);
  level = withoutGone(level, new Set(entities.keys()), options, catalog, report);
  level = withKept(level, source, properties.takeRest(), report);
  const summary = `${count(actors.length, 'actor')}: ${(actors.length - updated).toLocaleString('en-US')} added, ${updated.toLocaleString('en-US')} updated`;
  return {
    level,
    report: [summary, ...report.lines()],
    undeclared: undeclared.length > 0 ? inferDeclarations(undeclared) : undefined,
  };
}
