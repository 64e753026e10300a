import type { Catalog } from '../core/model/catalog';
import type { Entity, PlayerFields } from '../core/model/components';
import { compose } from '../core/base';
import { emptyLevel } from '../core/model/level';
import { archetypeOf } from '../core/scene/entities';
import { resolveScene } from '../core/scene/level';
import type { Actor } from './actor';
import type { Game } from './game';
import type { Start } from './start';

/** These would block the player's own capsule, or fight over where it goes. */
const STRIPPED_COMPONENTS = ['collider', 'rigidBody', 'patrol', 'playerStart'];

/** The entity with its components of some types removed. */
function without(catalog: Catalog, entity: Entity, types: readonly string[]): Entity {
  const removed = archetypeOf(catalog, entity)
    .components.filter(({ type }) => types.includes(type))
    .map(({ id }) => [id, null]);
  return { ...entity, components: { ...entity.components, ...Object.fromEntries(removed) } };
}

function playerEntity(catalog: Catalog, { object, health, radius, height }: PlayerFields): Entity {
  const { components } = without(catalog, { object }, [...STRIPPED_COMPONENTS, 'mover', 'health']);
  // An Object may draw by a component that it calls "body".
  const isTaken = !(components!.body === null) && archetypeOf(catalog, { object }).merged.body;
  return {
    name: 'Player',
    tags: ['player'],
    object,
    components: {
      ...components,
      [isTaken ? 'playerBody' : 'body']: {
        type: 'collider',
        shape: 'capsule',
        radius,
        height,
        position: [0, Math.max(height / 2, radius), 0],
        rotation: [0, 0, 0],
        scale: [1, 1, 1],
        parent: undefined,
      },
      health: { type: 'health', max: health, team: 'player' },
    },
  };
}

/** Makes the player's actor and, as its children, those of its prefab. They have no components yet. */
export function addPlayerActor({ world, catalog }: Game, { transform, player }: Start): Actor {
  const root = world.addActor('player', 'Player', playerEntity(catalog, player), transform);
  if (player.prefab === undefined) return root;
  const entities = emptyLevel.entities.with([[root.id, { prefab: player.prefab }]]);
  const parts = resolveScene({ ...emptyLevel, entities }, catalog)
    .entities.sorted()
    .flatMap(([id, part]) => (id === root.id ? [] : part));
  const actors = new Map([[root.id, root]]);
  for (const { id, name, record, world: placed } of parts) {
    const entity = without(catalog, record, STRIPPED_COMPONENTS);
    actors.set(id, world.addActor(id, name, entity, compose(transform, placed)));
  }
  for (const { id, parent } of parts) actors.get(id)!.attachTo(actors.get(parent ?? root.id)!);
  return root;
}
