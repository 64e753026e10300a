import { vec3 } from 'gl-matrix';
import { rootOfIdPath } from '../../base/ids';
import { round4 } from '../../base/math/scalar';
import {
  add,
  roundVec3,
  scaled,
  shifted,
  transformPoint,
  type Transform,
  type Vec3,
} from '../../base/math/transform';
import type { Catalog } from '../../model/catalog/catalog';
import { sizeOfPrefab } from '../../model/catalog/prefab';
import { fieldsOf } from '../../model/catalog/resolveComponents';
import { GraphNode } from '../../model/graphs/graphNode';
import { waterKind } from '../../model/graphs/kinds';
import { lineageOf, withDescendants, withEntities } from '../../model/level/entities';
import type { Level } from '../../model/level/level';
import { prefabOf, withPrefab } from '../../model/level/prefabOf';
import { withDoodadsAdded, withDoodadsRemoved } from '../../scene/doodads/doodads';
import { placedAt } from '../../scene/entities/placement';
import { withNodes } from '../../scene/graphs/graphs';
import { resolveScene, type Scene } from '../../scene/level/scene';
import { groundHeight } from '../../scene/terrain/ground';
import { noteShifted } from '../things/noteThings';
import { storeEdits } from './storeEdits';

/** Less than this is what rounding the stored numbers leaves. */
const TOLERANCE = 1e-3;

/** The prefab with its pivot at `pivot`, which is a point in its own space. */
function aboutPivot(prefab: Level, pivot: Vec3): Level {
  const back = scaled(pivot, -1);
  const roots = [...prefab.entities].filter(([, { parent }]) => parent === undefined);
  const nodes = [...prefab.graphNodes].map(([id, node]): [string, GraphNode] => {
    const pond = node.kind === waterKind.kind && {
      level: round4(fieldsOf(waterKind, node).level + back[1]),
    };
    return [id, { ...shifted(node, back), ...pond }];
  });
  const doodads = [...prefab.doodads].flatMap(([, cell]) =>
    [...cell].map((doodad) => {
      const [x, y, z] = roundVec3(add([doodad.x, doodad.y, doodad.z], back));
      return { ...doodad, x, y, z };
    }),
  );
  const cellIds = Array.from(prefab.doodads, ([id]) => id);
  const moved = withEntities(
    withNodes(
      withDoodadsRemoved(prefab, cellIds, () => true),
      nodes,
    ),
    roots.map(([id, root]) => [id, shifted(root, back)]),
  );
  const pinnedNotes = prefab.pinnedNotes.map((note) => noteShifted(note, back));
  return withDoodadsAdded({ ...moved, pinnedNotes }, doodads);
}

/** Where an entity belongs afterwards: where it was or, for an instance of the prefab, at the new pivot. */
function destinationOf(before: Scene, id: string, name: string, pivot: Vec3): Transform {
  const { world, record } = before.entities.get(id)!;
  if (record.prefab !== name) return world;
  const position = transformPoint(world, pivot);
  // What follows the ground is measured from the instance's height above it, so that must not change.
  if (before.expansion.instances.get(rootOfIdPath(id))?.placement?.anchors.has(id)) {
    const groundAt = ([x, , z]: Vec3): number => groundHeight(before.level, x, z);
    position[1] += groundAt(position) - groundAt(world.position);
  }
  return { ...world, position };
}

/** The stored level in which, with the changed catalog, everything stands where it stood. */
function keptInPlace(before: Scene, catalog: Catalog, name: string, pivot: Vec3): Level {
  const instances = Array.from(before.expansion.instances, ([id]) => id);
  const ids = [...withDescendants(before.level, instances)];
  const depths = ids.map((id) => lineageOf(before.level, id).length);
  let scene = resolveScene(before.expansion.stored, catalog);
  // Parents first, since they take their children along.
  for (const depth of [...new Set(depths)].sort((a, b) => a - b)) {
    const { level, entities } = scene;
    const strayed = ids
      .filter((_, index) => depths[index] === depth)
      .map((id) => [id, destinationOf(before, id, name, pivot)] as const)
      .filter(
        ([id, to]) => vec3.distance(to.position, entities.get(id)!.world.position) > TOLERANCE,
      );
    const edited = withEntities(
      level,
      strayed.map(([id, to]) => [id, placedAt(level, level.entities.get(id)!, to)]),
    );
    scene = resolveScene(storeEdits(scene, edited), catalog, scene);
  }
  return scene.expansion.stored;
}

/** A level's file, and its name as a prefab if it is one. */
export interface LevelFile {
  readonly file: string;
  readonly level: Level;
  readonly prefab?: string;
}

/**
 * Moves a prefab's pivot to a point in its own space, and moves every instance so that nothing shifts.
 * `files` holds the prefab's own, and all that may place it. It gives each one's new level.
 */
export function movePivot(
  catalog: Catalog,
  files: readonly LevelFile[],
  name: string,
  pivot: Vec3,
): LevelFile[] {
  // A prefab has more records than any that is nested in it, so the inner ones come first.
  const rank = ({ prefab }: LevelFile): number =>
    sizeOfPrefab(catalog.prefabs, prefab)?.records ?? Number.MAX_SAFE_INTEGER;
  let after = catalog;
  return files
    .toSorted((a, b) => rank(a) - rank(b))
    .map((each) => {
      const level =
        each.prefab === name
          ? aboutPivot(each.level, pivot)
          : keptInPlace(resolveScene(each.level, catalog), after, name, pivot);
      if (each.prefab !== undefined) after = withPrefab(after, prefabOf(each.prefab, level));
      return { ...each, level };
    });
}
