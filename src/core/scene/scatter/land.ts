import type { Catalog } from '../../model/catalog/catalog';
import type { Level } from '../../model/level/level';
import type { Table } from '../../records/table';
import type { SceneCell } from '../doodads/sceneCell';
import type { SceneEntity } from '../entities/sceneEntity';
import type { SceneGraph } from '../links/sceneGraph';

/** What scatter rules grow on: a scene without their doodads. */
export interface Land {
  readonly level: Level;
  readonly catalog: Catalog;
  readonly entities: Table<SceneEntity>;
  readonly doodads: Table<SceneCell>;
  readonly graphs: readonly SceneGraph[];
}
