import { compose, IDENTITY } from '../../core/base';
import type { Catalog } from '../../core/model/catalog';
import { Entity, rigidBody, solid } from '../../core/model/components';
import { sameValue } from '../../core/records';
import { archetypeOf } from '../../core/scene/entities';
import type { Scene } from '../../core/scene/level';
import { contentsOf } from '../../core/scene/prefabs';
import {
  isCutter,
  loadBooleans,
  loadSolids,
  mayCut,
  placeSolid,
  SceneSolid,
  solidShape,
  solidsOf,
  type PlacedSolid,
} from '../../core/scene/solids';
import type { Actor } from '../actor';
import type { Game } from '../game';
import { behaviourOf } from './behaviour';

/** The cut solid of each live component, keyed by its `variables` object. */
const inPlay = new WeakMap<object, SceneSolid>();

/** An actor's solids as they are now. Each stands at `placed.local` on the actor. */
export const solidsInPlay = (actor: Actor | undefined): SceneSolid[] =>
  actor?.components.flatMap(({ variables }) => inPlay.get(variables) ?? []) ?? [];

const hasCutter = (catalog: Catalog, entity: Entity): boolean =>
  archetypeOf(catalog, entity).ofType(solid).some(isCutter);

const maySpawnCutter = (catalog: Catalog): boolean =>
  catalog.definitions.some(
    ({ kind, name }) => kind === 'object' && hasCutter(catalog, { object: name }),
  ) ||
  catalog.prefabs.some(({ name }) =>
    [...contentsOf(catalog, '', { prefab: name }).entities.values()].some((part) =>
      hasCutter(catalog, part),
    ),
  );

/** Loads what the level's solids need, and those of any Object or prefab that a script may spawn. */
export function loadSolidsForPlay(scene: Scene): Promise<unknown> {
  return maySpawnCutter(scene.catalog) ? loadBooleans() : loadSolids(scene);
}

/** A spawned entity is not in the scene, so only its own cutters, and its siblings' in a prefab, cut it. */
function solidsAtStart({ scene, catalog }: Game, actor: Actor): readonly SceneSolid[] {
  const listed = solidsOf(scene).get(actor.id);
  if (listed) return listed;
  const near = [...(actor.parent?.children ?? [actor])].flatMap((owner) =>
    archetypeOf(catalog, owner.entity)
      .ofType(solid)
      .filter((component) => owner === actor || isCutter(component))
      .map(({ id, fields, transform }): PlacedSolid =>
        placeSolid(
          { entity: owner.id, component: id, parent: '', fields, local: transform },
          owner.transform,
        ),
      ),
  );
  return near
    .filter(({ entity }) => entity === actor.id)
    .map(
      (each) =>
        new SceneSolid(
          each,
          near.filter((other) => mayCut(other, each)),
        ),
    );
}

/** The holes in a solid are those that it started with, and they move with it. */
export const solidBehaviour = behaviourOf(solid, ({ game, actor, id, variables, transform }) => {
  const first = solidsAtStart(game, actor).find(({ placed }) => placed.component === id)!;
  const start = actor.transform;
  let current = first;
  const attach = (): (() => void) | undefined => {
    inPlay.set(variables, current);
    if (current.mesh.indices.length === 0) return undefined;
    const place = compose({ ...IDENTITY, scale: actor.transform.scale }, transform);
    return game.physics.attach(actor, solidShape(current, place));
  };
  let detach = attach();
  return {
    changed() {
      if (!sameValue(variables, current.placed.fields)) {
        const placed = placeSolid({ ...first.placed, fields: { ...variables } }, start);
        current = new SceneSolid(placed, first.cutters, current);
      }
      detach?.();
      detach = attach();
      actor.component(rigidBody.type)?.behaviour.changed?.();
    },
  };
});
