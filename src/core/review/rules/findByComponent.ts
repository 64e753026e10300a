import { memoized } from '../../base/memo';
import { inheritedComponents } from '../../model/catalog/resolveComponents';
import type { Component } from '../../model/components/componentEntry';
import type { SceneEntity } from '../../scene/entities/sceneEntity';
import type { Scene } from '../../scene/level/scene';

export type ComponentTest = (component: Component) => boolean;

/** Every component as it is written, once, with the entities that have it. */
const writtenIn = memoized(({ catalog, entities }: Scene) => {
  const own: Component[] = [];
  const owners: SceneEntity[] = [];
  const byObject = new Map<string, SceneEntity[]>();
  entities.forEach((entity) => {
    const { object, components } = entity.record;
    if (object !== undefined && !byObject.get(object)?.push(entity)) byObject.set(object, [entity]);
    for (const id in components) {
      if (!components[id]) continue;
      own.push(components[id]);
      owners.push(entity);
    }
  });
  const inherited = Array.from(byObject, ([object, instances]) => ({
    components: Object.values(inheritedComponents(catalog, { object })),
    instances,
  }));
  return { own, owners, inherited };
});

/** The entities whose archetypes `mayHave` such a component. Most tests fit few, and this spares the others an archetype. */
export function findByComponent(scene: Scene, test: ComponentTest): Set<SceneEntity> {
  const { own, owners, inherited } = writtenIn(scene);
  const found = new Set(
    inherited.flatMap(({ components, instances }) => (components.some(test) ? instances : [])),
  );
  for (let at = 0; at < own.length; at++) if (test(own[at])) found.add(owners[at]);
  return found;
}
