import { MAX_NESTING } from '../../base/limits';
import {
  inverse,
  relativeTo,
  withTransform,
  type Placed,
  type Transform,
  type Vec3,
} from '../../base/math/transform';
import { aimed, presets } from '../exporting/axes';
import type { Actor, ActorComponent } from './actor';
import { attached } from './transforms';

export interface Placement {
  readonly parent?: ActorComponent;
  readonly placed: Placed;
}

interface Link {
  /** Where Unreal puts it. */
  readonly world: Transform;
  /** The transforms that we store, from the entity down to it. */
  readonly chain: readonly Transform[];
}

const TURN_TO_UNREAL_FORWARD = inverse(presets.unreal.aim);

/** Nothing can be placed relative to a scale of zero. */
const unflattened = (transform: Transform): Transform => ({
  ...transform,
  scale: transform.scale.map((factor) => (Math.abs(factor) < 1e-9 ? 1 : factor)) as Vec3,
});

/**
 * Gives each component the transform that puts it where Unreal has it. That is not always its own:
 * lights face another way here, and mirrors and uneven scales are handed down differently.
 */
export function placeComponents(
  actor: Actor,
  isAimed: (component: ActorComponent) => boolean,
): Map<ActorComponent, Placement> {
  const byName = new Map(
    actor.components.toReversed().map((component) => [component.name, component]),
  );
  const entity = unflattened(actor.transform);
  const placements = new Map<ActorComponent, Placement>();
  const links = new Map<ActorComponent, Link>();

  function place(component: ActorComponent, below: readonly ActorComponent[]): Link {
    if (links.has(component)) return links.get(component)!;
    const lineage = [...below, component];
    let parent = component.parent === undefined ? undefined : byName.get(component.parent);
    if (parent && (lineage.includes(parent) || lineage.length > MAX_NESTING)) parent = undefined;
    if (parent && place(parent, lineage).chain.length > MAX_NESTING) parent = undefined;
    if (!parent) component.properties.put('Parent', component.parent);

    const above = parent ? links.get(parent)! : { world: entity, chain: [entity] };
    const own = unflattened(component.transform);
    const absolute = Object.fromEntries(component.absolute?.map((part) => [part, own[part]]) ?? []);
    const world: Transform = { ...attached(above.world, own), ...absolute };
    const facing = isAimed(component) ? aimed(world, TURN_TO_UNREAL_FORWARD) : world;
    const local = above.chain.reduce(
      (transform, ancestor) => relativeTo(ancestor, transform),
      facing,
    );
    const scale = local.scale.map((factor, axis) =>
      component.transform.scale[axis] === 0 ? 0 : factor,
    ) as Vec3;
    placements.set(component, { parent, placed: withTransform({}, { ...local, scale }) });
    return links.set(component, { world, chain: [...above.chain, local] }).get(component)!;
  }

  for (const component of actor.components) place(component, []);
  return placements;
}
