import { add, IDENTITY, roundVec3, scaled, subtract, type Vec3 } from '../../base/math/transform';
import type { Catalog } from '../../model/catalog/catalog';
import { resolveComponents } from '../../model/catalog/resolveComponents';
import { collider } from '../../model/components/builtIn/collider';
import type { Entity } from '../../model/components/entity';
import type { Bounds } from './arrange';
import { addComponent, freeComponentId, setField } from '../fields/componentEdits';

/** In metres, so that a flat look still blocks. */
const THINNEST = 0.02;

/** Makes an entity's first collider, or a new one, the given box in the entity's own axes. */
export function withBoxCollider(catalog: Catalog, entity: Entity, { min, max }: Bounds): Entity {
  const components = resolveComponents(catalog, entity);
  const existing = Object.keys(components)
    .sort()
    .find((id) => components[id].type === collider.type);
  const id = existing ?? freeComponentId(catalog, [entity], collider.type);
  const old = existing === undefined ? {} : components[existing];
  const fields = {
    shape: 'box',
    size: roundVec3(subtract(max, min).map((side) => Math.max(side, THINNEST)) as Vec3),
    position: roundVec3(scaled(add(min, max), 0.5)),
    ...(old.rotation && { rotation: [0, 0, 0] }),
    ...(old.scale && { scale: IDENTITY.scale }),
    ...(old.parent && { parent: undefined }),
  };
  return Object.entries(fields).reduce(
    (draft, [key, value]) => setField(catalog, draft, id, key, () => value),
    existing === undefined ? addComponent(entity, id, collider.type) : entity,
  );
}
