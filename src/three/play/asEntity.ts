import { eulerOf } from '../../core/base';
import { mesh, skeletalMesh, type Entity } from '../../core/model/components';
import type { Actor } from '../../runtime/play';

/** An actor as an entity that stands by itself, with what scripts have set on its components. */
export function asEntity({ entity, transform, components }: Actor, showsMeshes = true): Entity {
  const overrides = components.map(({ id, type, variables }) => {
    const isHidden = !showsMeshes && (type === mesh.type || type === skeletalMesh.type);
    return [
      id,
      { ...entity.components?.[id], ...variables, type, ...(isHidden && { visible: false }) },
    ];
  });
  return {
    object: entity.object,
    position: transform.position,
    rotation: eulerOf(transform.quaternion),
    scale: transform.scale,
    components: { ...entity.components, ...Object.fromEntries(overrides) },
  };
}
