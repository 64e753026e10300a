import {
  componentsOfType,
  inheritedComponents,
  type Components,
} from '../../model/catalog/resolveComponents';
import { mesh } from '../../model/components/builtIn/mesh';
import { skeletalMesh } from '../../model/components/builtIn/skeletalMesh';
import type { DefinitionKind } from '../../model/catalog/definition';
import { IDENTITY, type Transform } from '../../base/math/transform';
import { findDefinition, type Catalog } from '../../model/catalog/catalog';
import { nodeChoiceOf, type NodeChoice } from '../../model/components/nodeChoice';
import { own, sameValue } from '../../records/json';
import type { Entity } from '../../model/components/entity';

/** Something to draw: a doodad's or Object's `editor.xml`, a model file, or a label for a missing mesh. */
export interface Look {
  readonly source: DefinitionKind | 'file' | 'standIn';
  readonly name: string;
  /** Of a model file, unless all of it is meant. */
  readonly nodes?: NodeChoice;
}

export interface Visual extends Look {
  /** Relative to the entity. */
  readonly transform: Transform;
}

/** See `Archetype.visuals`. */
export function visualsOf(
  catalog: Catalog,
  entity: Entity,
  shownIn: 'editor' | 'game' | 'collision',
  components: Components,
): Visual[] {
  const { object } = entity;
  const inherited = inheritedComponents(catalog, entity);
  const definition = object === undefined ? undefined : findDefinition(catalog, 'object', object);
  const meshes = [
    ...componentsOfType(components, mesh),
    ...componentsOfType(components, skeletalMesh),
  ];
  // The Object's stand-in would show the nodes that this entity leaves out.
  const isCutDown = meshes.some(
    ({ id, fields }) =>
      own(inherited, id) &&
      !sameValue(nodeChoiceOf(fields), nodeChoiceOf(inherited[id] as NodeChoice)),
  );
  const standsIn =
    object !== undefined &&
    (!definition || (shownIn === 'editor' && definition.parts.length > 0 && !isCutDown));

  const visuals = meshes.flatMap(({ id, fields, transform }): Visual[] => {
    const { model, asset, visible } = fields;
    const nodes = nodeChoiceOf(fields);
    const asInherited = own(inherited, id) !== undefined && model === inherited[id].model;
    if ((!visible && shownIn !== 'collision') || (standsIn && asInherited)) return [];
    if (model) return [{ source: 'file', name: model, ...(nodes && { nodes }), transform }];
    if (asInherited) return [{ source: 'object', name: object!, transform }];
    return [{ source: 'standIn', name: asset || id, transform }];
  });
  return standsIn ? [{ source: 'object', name: object, transform: IDENTITY }, ...visuals] : visuals;
}
