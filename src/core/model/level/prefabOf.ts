import type { Catalog } from '../catalog/catalog';
import type { Prefab } from '../catalog/prefab';
import { outOfLayer } from './editorOnly';
import type { Level } from './level';

/** A level as other levels get it. Its terrain, lighting, settings, layers and notes stay behind. */
export const prefabOf = (name: string, level: Level): Prefab => ({
  name,
  entities: Object.fromEntries(level.entities.map(outOfLayer).sorted()),
  graphNodes: Object.fromEntries(level.graphNodes.map(outOfLayer).sorted()),
  doodads: level.doodads.sorted().flatMap(([, cell]) => [...cell]),
});

/** The catalog with a prefab added or replaced, as it is once that file has been written. */
export const withPrefab = (catalog: Catalog, prefab: Prefab): Catalog => ({
  ...catalog,
  prefabs: [...catalog.prefabs.filter(({ name }) => name !== prefab.name), prefab],
});
