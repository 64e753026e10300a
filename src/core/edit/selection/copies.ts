import { cellIdAt, withDoodadsAdded } from '../../scene/doodads/doodads';
import { doodadThing, findDoodad } from '../things/doodadThings';
import type { GraphNode } from '../../model/graphs/graphNode';
import { withNodes } from '../../scene/graphs/graphs';
import { newId } from '../../base/ids';
import { withDescendants, withEntities } from '../../model/level/entities';
import { placedAt, worldTransform } from '../../scene/entities/placement';
import { emptyLevel, type Level } from '../../model/level/level';
import { referencesOf, retargetRecord } from '../../model/level/levelReferences';
import { idsIn, thingOf, type Thing } from '../things/things';
import { round4 } from '../../base/math/scalar';
import { add, transformOf, withTransform, type Placed, type Vec3 } from '../../base/math/transform';
import type { Catalog } from '../../model/catalog/catalog';
import { uniqueNames } from './names';

/** A level with something added, and the things to select in it. */
export interface Insertion {
  readonly level: Level;
  readonly things: readonly Thing[];
}

/** A level that holds only the given things and their children. Its references may lead outside. */
export function excerpt(level: Level, things: readonly Thing[]): Level {
  const entities = [...withDescendants(level, idsIn(things, 'entities'))];
  const nodes = idsIn(things, 'graphNodes');
  const doodads = idsIn(things, 'doodads').map((id) => findDoodad(level, id)!);
  return {
    ...withDoodadsAdded(emptyLevel, doodads),
    entities: emptyLevel.entities.with(entities.map((id) => [id, level.entities.get(id)])),
    graphNodes: emptyLevel.graphNodes.with(nodes.map((id) => [id, level.graphNodes.get(id)])),
  };
}

function shifted<T extends Placed>(placed: T, offset: Vec3): T {
  const transform = transformOf(placed);
  return withTransform(placed, { ...transform, position: add(transform.position, offset) });
}

/**
 * Adds copies of the things in `source`, under new ids. References among them lead to the copies;
 * others are kept if `level` has their target. What stands on the ground ignores `offset`'s height.
 */
export function insertCopies(
  level: Level,
  source: Level,
  catalog: Catalog,
  offset: Vec3,
): Insertion {
  const across: Vec3 = [offset[0], 0, offset[2]];
  const newIds = (table: 'entities' | 'graphNodes'): Map<string, string> =>
    new Map(source[table].sorted().map(([id]) => [id, newId()]));
  const ids = { entities: newIds('entities'), graphNodes: newIds('graphNodes') };

  function mended<T>(table: string, id: string, record: T): T {
    const found = referencesOf(catalog, { table, id }, record);
    const tables = new Set(found.map(({ refersTo }) => refersTo).filter((name) => name in level));
    return [...tables].reduce((result, name) => {
      const copies = (ids as Record<string, Map<string, string> | undefined>)[name];
      const exists = (target: string): boolean => level[name as keyof Level].has(target);
      const targets = found.map(
        ({ target }) =>
          [target, copies?.get(target) ?? (exists(target) ? target : undefined)] as const,
      );
      return retargetRecord(catalog, { table, id }, result, name, new Map(targets));
    }, record);
  }

  const uniqueName = uniqueNames(level);
  const things: Thing[] = [];
  const entities = [...ids.entities].map(([id, copyId]) => {
    const original = source.entities.get(id)!;
    const copy = mended('entities', id, original);
    if (original.parent !== undefined && source.entities.has(original.parent))
      return [copyId, copy] as const;
    things.push(thingOf('entities', copyId));
    const named = { ...copy, name: copy.name && uniqueName(copy.name) };
    if (copy.parent === undefined)
      return [copyId, shifted(named, copy.anchor === 'ground' ? across : offset)] as const;
    const world = worldTransform(withEntities(level, [[copyId, named]]), copyId);
    const position = add(world.position, offset);
    return [copyId, placedAt(level, named, { ...world, position })] as const;
  });

  const nodes = [...ids.graphNodes].map(([id, copyId]): [string, GraphNode] => {
    const original = source.graphNodes.get(id)!;
    // A link to a node that was not copied would join the copy to the original's graph.
    const next = original.next?.filter((target) => source.graphNodes.has(target));
    things.push(thingOf('graphNodes', copyId));
    return [copyId, shifted(mended('graphNodes', id, { ...original, next }), across)];
  });

  const doodads = [...source.doodads].flatMap(([, cell]) =>
    [...cell].map((doodad) => {
      const [x, z] = [round4(doodad.x + offset[0]), round4(doodad.z + offset[2])];
      const copy = { ...doodad, x, z, source: '' };
      things.push(doodadThing(cellIdAt(x, z), copy));
      return copy;
    }),
  );
  return {
    level: withDoodadsAdded(withNodes(withEntities(level, entities), nodes), doodads),
    things,
  };
}

/** Copies things beside themselves, under the same parents. */
export const duplicate = (
  level: Level,
  things: readonly Thing[],
  catalog: Catalog,
  offset: Vec3,
): Insertion => insertCopies(level, excerpt(level, things), catalog, offset);
