import { compareText } from '../../base/text';
import { basicShapeOf } from '../../model/catalog/basicShapes';
import type { Component } from '../../model/components/componentEntry';
import type { Entity } from '../../model/components/entity';
import { withEntities } from '../../model/level/entities';
import type { Level } from '../../model/level/level';
import type { MissingMesh } from '../importing/importer';
import { nameOfReference } from './t3dSyntax';

function missingAsset(component: Component | null): string | undefined {
  if (component?.type !== 'mesh' && component?.type !== 'skeletalMesh') return undefined;
  const { asset, model } = component;
  return typeof asset === 'string' && asset && !model && !basicShapeOf(asset) ? asset : undefined;
}

/** The meshes that are drawn as stand-ins, the most used first. */
export function missingMeshes(entities: Iterable<Entity | undefined>): MissingMesh[] {
  const uses = new Map<string, number>();
  for (const entity of entities) {
    for (const asset of Object.values(entity?.components ?? {}).map(missingAsset))
      if (asset) uses.set(asset, (uses.get(asset) ?? 0) + 1);
  }
  return [...uses]
    .map(([asset, times]) => ({ asset, name: nameOfReference(asset), uses: times }))
    .sort((a, b) => b.uses - a.uses || compareText(a.asset, b.asset));
}

/** Gives a model to every use of a mesh that has none. It counts as imported, not as an edit. */
export function withMeshMapped(level: Level, asset: string, model: string): Level {
  const mapped = (table: Level['entities']): [string, Entity][] =>
    [...table].flatMap(([id, entity]) => {
      const uses = Object.entries(entity.components ?? {})
        .filter(([, component]) => missingAsset(component) === asset)
        .map(([key, component]) => [key, { ...component, model }]);
      const components = { ...entity.components, ...Object.fromEntries(uses) };
      return uses.length > 0 ? [[id, { ...entity, components }]] : [];
    });
  return {
    ...withEntities(level, mapped(level.entities)),
    lastImported: level.lastImported.with(mapped(level.lastImported)),
  };
}
