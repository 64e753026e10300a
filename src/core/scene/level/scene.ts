import { compareText } from '../../base/text';
import type { Catalog } from '../../model/catalog/catalog';
import type { Level } from '../../model/level/level';
import { Table } from '../../records/table';
import { TableIndex } from '../../records/tableIndex';
import { resolveCells, updateCells, type SceneCell } from '../doodads/sceneCell';
import { resolveEntities, SceneEntity, updateEntities } from '../entities/sceneEntity';
import { resolveGraphs, updateGraphs, type SceneGraph } from '../links/sceneGraph';
import { layPieces, type Pieces } from '../pieces/pieces';
import { expandPrefabs, type Expansion } from '../prefabs/expansion';
import { withScatter, type Scatter } from '../scatter/scatter';
import { areaOfChangedGround } from '../terrain/groundChange';

/**
 * What a level amounts to in its project. The view, Play, the rules, the bake and the exports all
 * read this. It is immutable, and what an edit left alone is the same object as before, so a reader
 * finds what to redo with `diff(next, Object.is)`.
 */
export interface Scene {
  /**
   * With the contents of prefab instances, and the pieces of rows and bridges, as ordinary records.
   * The ground, the water and their meshes are functions of this, cached by chunk.
   */
  readonly level: Level;
  readonly catalog: Catalog;
  readonly expansion: Expansion;
  /** @internal The next Scene goes on from this, and a game has no use for it. */
  readonly pieces: Pieces;
  readonly entities: Table<SceneEntity>;
  /** `DoodadBatch.allIn` places a cell's doodads. */
  readonly doodads: Table<SceneCell>;
  /** In the order of their first nodes. */
  readonly graphs: readonly SceneGraph[];
  /** @internal Present if the level has scatter rules, whose cells are among the doodads. */
  readonly scatter?: Scatter<Scene>;
}

/** Given the `last` scene, the cost is that of the edit between them. The result is the same. */
export function resolveScene(stored: Level, catalog: Catalog, last?: Scene): Scene {
  const lastLand = last?.scatter?.land ?? last;
  const land = resolveLand(stored, catalog, lastLand);
  return land === lastLand ? last! : withScatter(land, last?.scatter);
}

/** All of a scene but what its scatter rules grow. */
function resolveLand(stored: Level, catalog: Catalog, last?: Scene): Scene {
  if (last?.catalog !== catalog) {
    const expansion = expandPrefabs(stored, catalog);
    const pieces = layPieces(expansion.level, catalog);
    const { level } = pieces;
    return {
      level,
      catalog,
      expansion,
      pieces,
      entities: resolveEntities(level, catalog),
      doodads: resolveCells(level),
      graphs: resolveGraphs(level),
    };
  }
  if (last.expansion.stored === stored) return last;
  const expansion = expandPrefabs(stored, catalog, last.expansion);
  const pieces = layPieces(expansion.level, catalog, last.pieces);
  const { level } = pieces;
  const movedGround = areaOfChangedGround(last.level, level);
  return {
    level,
    catalog,
    expansion,
    pieces,
    entities: updateEntities(last, level, catalog, movedGround),
    doodads: updateCells(last, level, movedGround),
    graphs: updateGraphs(last, level, movedGround),
  };
}

/** The ids of what is new, gone or changed in a table of the next scene. Without `last`, all. */
export const changedIds = <T>(last: Table<T> | undefined, next: Table<T>): string[] =>
  last ? last.diff(next, Object.is).map(({ id }) => id) : Array.from(next, ([id]) => id);

const byComponentType = new TableIndex<SceneEntity>(({ archetype }) =>
  Object.values(archetype.merged).flatMap(({ type }) => type ?? []),
);

/** The entities that have a component of a type, in the order of their ids. */
export const entitiesWith = ({ entities }: Pick<Scene, 'entities'>, type: string): SceneEntity[] =>
  [...byComponentType.find(entities, type)].sort(compareText).map((id) => entities.get(id)!);
