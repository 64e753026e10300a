import { DoodadCell } from '../../model/doodads/cell';
import { compareDoodads, countDoodads } from '../../scene/doodads/doodads';
import { doodadThing } from '../things/doodadThings';
import { withEntities } from '../../model/level/entities';
import type { Entity } from '../../model/components/entity';
import type { Level } from '../../model/level/level';
import { retarget } from '../../model/level/levelReferences';
import { thingOf, type Thing } from '../things/things';
import { findDefinition, type Catalog } from '../../model/catalog/catalog';
import { TableIndex } from '../../records/tableIndex';
import type { DefinitionKind, DefinitionRef } from '../../model/catalog/definition';

const byObject = new TableIndex<Entity>(({ object }) => (object === undefined ? [] : [object]));

/** The ids of the entities that name an Object just so. */
export const entitiesMadeFrom = (level: Level, object: string): string[] => [
  ...byObject.find(level.entities, object),
];

function countAsWritten(level: Level, kind: DefinitionKind): Map<string, number> {
  if (kind === 'doodad') return countDoodads(level);
  const counts = new Map<string, number>();
  for (const [, { object }] of level.entities)
    if (object !== undefined) counts.set(object, (counts.get(object) ?? 0) + 1);
  return counts;
}

const meaningOf = (catalog: Catalog, kind: DefinitionKind, written: string): string =>
  findDefinition(catalog, kind, written)?.name ?? written;

/** How often a level uses each doodad or Object, whether the project has it or not. */
export function countInstances(
  level: Level,
  catalog: Catalog,
  kind: DefinitionKind,
): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [written, amount] of countAsWritten(level, kind)) {
    const name = meaningOf(catalog, kind, written);
    counts.set(name, (counts.get(name) ?? 0) + amount);
  }
  return counts;
}

/** The ways in which a level writes a name, which may differ in letter case. Its folder may be gone. */
const spellingsOf = (level: Level, catalog: Catalog, { kind, name }: DefinitionRef): Set<string> =>
  new Set(
    [name, ...countAsWritten(level, kind).keys()].filter(
      (written) =>
        written === name ||
        (written.toLowerCase() === name.toLowerCase() &&
          (findDefinition(catalog, kind, written)?.name ?? name) === name),
    ),
  );

export function instancesOf(level: Level, catalog: Catalog, ref: DefinitionRef): Thing[] {
  const names = spellingsOf(level, catalog, ref);
  if (ref.kind === 'object')
    return [...names]
      .flatMap((name) => entitiesMadeFrom(level, name))
      .map((id) => thingOf('entities', id));
  return level.doodads
    .sorted()
    .flatMap(([id, cell]) =>
      [...cell].filter(({ kind }) => names.has(kind)).map((doodad) => doodadThing(id, doodad)),
    );
}

/** Makes each instance one of `replacement`. Its place and its overrides stay. */
export function replaceInstances(
  level: Level,
  catalog: Catalog,
  ref: DefinitionRef,
  replacement: string,
): Level {
  const names = spellingsOf(level, catalog, ref);
  if (ref.kind === 'object') {
    const ids = [...names].flatMap((name) => entitiesMadeFrom(level, name));
    return withEntities(
      level,
      ids.map((id) => [id, { ...level.entities.get(id), object: replacement }]),
    );
  }
  const cells = [...level.doodads]
    .filter(([, { kinds }]) => kinds.some((kind) => names.has(kind)))
    .map(([id, cell]) => {
      const doodads = [...cell].map((doodad) =>
        names.has(doodad.kind) ? { ...doodad, kind: replacement } : doodad,
      );
      return [id, DoodadCell.of(doodads.sort(compareDoodads))] as const;
    });
  return { ...level, doodads: level.doodads.with(cells) };
}

/** Follows a renamed folder: in instances, in groups, and wherever else the level names it. */
export function renameDefinition(
  level: Level,
  catalog: Catalog,
  ref: DefinitionRef,
  name: string,
): Level {
  return retarget(
    replaceInstances(level, catalog, ref, name),
    catalog,
    ref.kind,
    new Map([[ref.name, name]]),
  );
}
