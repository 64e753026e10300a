import { Matrix4, MeshLambertMaterial } from 'three';
import { compose, matrixOf, memoized, type Transform } from '../../core/base';
import type { Placeable } from '../../core/edit/prefabs';
import type { Catalog } from '../../core/model/catalog';
import { emptyLevel, withEntities } from '../../core/model/level';
import { storedTransformOf } from '../../core/scene/doodads';
import type { Look } from '../../core/scene/entities';
import { resolveScene } from '../../core/scene/level';
import { allSolids, faceted, loadSolids, SceneSolid } from '../../core/scene/solids';
import { bufferGeometryOf, modelOf, transformedPart, type Model, type ModelPart } from './model';
import type { Models } from './models';

/** A picture of a larger prefab shows only this many of its models. */
const MAX_PIECES = 400;

/** In a plain colour, since a solid's own material can only be drawn instanced. */
function partsOfSolid({ mesh, placed }: SceneSolid): ModelPart[] {
  if (mesh.indices.length === 0) return [];
  const geometry = bufferGeometryOf({ ...faceted(mesh), uvs: [] });
  const material = new MeshLambertMaterial({ color: placed.fields.color });
  return [transformedPart({ geometry, material }, new Matrix4().fromArray(matrixOf(placed.world)))];
}

async function build(models: Models, catalog: Catalog, prefab: string): Promise<Model> {
  const scene = resolveScene(withEntities(emptyLevel, [['shown', { prefab }]]), catalog);
  const placed: { look: Look; world: Transform }[] = [];
  scene.entities.forEach(({ archetype, world }) => {
    for (const look of archetype.visuals('editor'))
      placed.push({ look, world: compose(world, look.transform) });
  });
  scene.doodads.forEach(({ doodads }) => {
    for (const doodad of doodads)
      placed.push({
        look: { source: 'doodad', name: doodad.kind },
        world: storedTransformOf(doodad),
      });
  });
  const pieces = await Promise.all(
    placed.slice(0, MAX_PIECES).map(async ({ look, world }) => {
      const matrix = new Matrix4().fromArray(matrixOf(world));
      return (await models.load(look)).parts.map((part) => transformedPart(part, matrix));
    }),
  );
  await loadSolids(scene);
  const parts = [...pieces.flat(), ...allSolids(scene).slice(0, MAX_PIECES).flatMap(partsOfSolid)];
  return parts.length > 0 ? modelOf(parts) : models.marker;
}

const builtFor = memoized((_: Catalog) => new Map<string, Promise<Model>>());

/** One model of a doodad, an Object or a whole prefab, for its thumbnail and its ghost. */
export function loadPlaceable(
  models: Models,
  catalog: Catalog,
  { kind, name }: Placeable,
): Promise<Model> {
  if (kind !== 'prefab') return models.load({ source: kind, name });
  const built = builtFor(catalog);
  if (!built.has(name)) built.set(name, build(models, catalog, name));
  return built.get(name)!;
}
