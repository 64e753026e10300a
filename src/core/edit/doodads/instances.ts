import { isPieceId } from '../../base/ids';
import { DoodadCell } from '../../model/doodads/cell';
import { compareDoodads, countDoodads } from '../../scene/doodads/doodads';
import { sourceOfId } from '../../scene/entities/source';
import { doodadThing } from '../things/doodadThings';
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
const spellingsOf = (
  level: Level,
  catalog: Catalog,
  { kind, name }: DefinitionRef,
  others: readonly string[] = [],
): Set<string> =>
  new Set(
    [name, ...others, ...countAsWritten(level, kind).keys()].filter(
      (written) =>
        written === name ||
        (written.toLowerCase() === name.toLowerCase() &&
          (findDefinition(catalog, kind, written)?.name ?? name) === name),
    ),
  );

export function instancesOf(level: Level, catalog: Catalog, ref: DefinitionRef): Thing[] {
  const names = spellingsOf(level, catalog, ref);
  // A piece of a row or bridge cannot be selected, so this gives the node that lays it.
  const orSource = (id: string, thing: Thing): Thing =>
    isPieceId(id) ? thingOf(sourceOfId(id).table, sourceOfId(id).id) : thing;
  const things =
    ref.kind === 'object'
      ? [...names]
          .flatMap((name) => entitiesMadeFrom(level, name))
          .map((id) => orSource(id, thingOf('entities', id)))
      : level.doodads
          .sorted()
          .flatMap(([id, cell]) =>
            [...cell]
              .filter(({ kind }) => names.has(kind))
              .map((doodad) => orSource(id, doodadThing(id, doodad))),
          );
  return [...new Set(things)];
}

/** Puts `replacement` wherever the level names a doodad or Object. Places and overrides stay. */
export function replaceInstances(
  level: Level,
  catalog: Catalog,
  ref: DefinitionRef,
  replacement: string,
): Level {
  const members = [...level.doodadGroups].flatMap(([, { members = {} }]) => Object.keys(members));
  const names = spellingsOf(level, catalog, ref, ref.kind === 'doodad' ? members : []);
  const cells = (ref.kind === 'doodad' ? [...level.doodads] : [])
    .filter(([, { kinds }]) => kinds.some((kind) => names.has(kind)))
    .map(([id, cell]) => {
      const doodads = [...cell].map((doodad) =>
        names.has(doodad.kind) ? { ...doodad, kind: replacement } : doodad,
      );
      return [id, DoodadCell.of(doodads.sort(compareDoodads))] as const;
    });
  const targets = new Map([...names].map((name) => [name, replacement]));
  return retarget({ ...level, doodads: level.doodads.with(cells) }, catalog, ref.kind, targets);
}
