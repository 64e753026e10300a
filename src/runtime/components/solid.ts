import { compose, IDENTITY } from '../../core/base';
import type { Catalog } from '../../core/model/catalog';
import { rigidBody, solid } from '../../core/model/components';
import { sameValue } from '../../core/records';
import { archetypeOf } from '../../core/scene/entities';
import type { Scene } from '../../core/scene/level';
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

/** By a component's variables. */
const inPlay = new WeakMap<object, SceneSolid>();

/** An actor's solids as they are now. Each stands at `placed.local` on the actor. */
export const solidsInPlay = (actor: Actor | undefined): SceneSolid[] =>
  actor?.components.flatMap(({ variables }) => inPlay.get(variables) ?? []) ?? [];

const hasCutter = (catalog: Catalog, object: string): boolean =>
  archetypeOf(catalog, { object }).ofType(solid).some(isCutter);

/** Loads what the level's solids need, and those of any Object that a script may spawn. */
export function loadSolidsForPlay(scene: Scene): Promise<unknown> {
  const { catalog } = scene;
  return catalog.definitions.some(({ kind, name }) => kind === 'object' && hasCutter(catalog, name))
    ? loadBooleans()
    : loadSolids(scene);
}

/** A spawned entity is not in the scene, so only its own cutters cut it. */
function solidsAtStart({ scene, catalog }: Game, actor: Actor): readonly SceneSolid[] {
  const listed = solidsOf(scene).get(actor.id);
  if (listed) return listed;
  const own = archetypeOf(catalog, actor.entity)
    .ofType(solid)
    .map(({ id, fields, transform }): PlacedSolid =>
      placeSolid(
        { entity: actor.id, component: id, parent: '', fields, local: transform },
        actor.transform,
      ),
    );
  return own.map(
    (each) =>
      new SceneSolid(
        each,
        own.filter((other) => mayCut(other, each)),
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
