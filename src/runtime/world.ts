import { withGraphNodes } from '../core/scene/scatter';
import {
  compareText,
  eulerOf,
  quaternionOf,
  titleOf,
  transformOf,
  type Transform,
  type Vec3,
} from '../core/base';
import { componentTypes, findDefinition, sizeOfPrefab } from '../core/model/catalog';
import { GraphNode } from '../core/model/graphs';
import { archetypeOf, SceneEntity } from '../core/scene/entities';
import { expandSpawned } from '../core/scene/prefabs';
import type { SceneSolid } from '../core/scene/solids';
import type { Entity } from '../core/model/components';
import { fitsSchema, own, sameValue, type Json } from '../core/records';
import type { Cue, MoveOrder, Pose, ScriptWorld, TraceHit } from '../core/model/scripts';
import { Actor, type Motion } from './actor';
import type { Behaviour, ComponentFactory } from './components/behaviour';
import { solidsInPlay } from './components/solid';
import type { Game } from './game';
import type { Mission } from './missions/mission';
import { lineTrace } from './physics/lineTrace';
import { randomAt } from './scripts/library';
import { Senses } from './senses';
import { SpawnLimits } from './spawnLimits';

/** A game's actors and their components, and all that scripts can do to them. */
export class World implements ScriptWorld {
  readonly actors = new Map<string, Actor>();
  /** The actors that have appeared, moved, changed or gone. Whoever draws them clears it. */
  readonly changed = new Set<string>();
  /** How many random numbers have been drawn. */
  draws = 0;
  readonly senses: Senses;
  private readonly audience = new Set<(cue: Cue) => void>();
  private readonly ticking = new Set<Behaviour>();
  private readonly limits = new SpawnLimits();
  /** The patrol nodes that came with each spawned prefab, and go with it. */
  private readonly spawnedNodes = new WeakMap<Actor, readonly string[]>();
  private spawned = 0;
  private readonly onMoved = (actor: Actor, motion: Motion): void => {
    this.changed.add(actor.id);
    this.game.physics.follow(actor, motion);
    if (motion !== 'walk') this.game.navigation.notice(actor);
  };

  constructor(
    private readonly game: Game,
    private readonly factories: ReadonlyMap<string, ComponentFactory>,
    private readonly seed: number,
  ) {
    this.senses = new Senses(game);
  }

  get time(): number {
    return this.game.time;
  }

  get playerId(): string {
    return this.game.player.actor.id;
  }

  get mission(): Mission {
    return this.game.mission;
  }

  /** Makes an actor of each of the level's entities. Their components do not exist yet. */
  populate(): Actor[] {
    return this.addActors(this.game.scene.entities.sorted().map(([, entity]) => entity));
  }

  /** Makes these of the level's entities afresh, as the game's scene now has them. */
  remake(edited: ReadonlySet<string>): void {
    const ids = [...edited].filter((id) => id !== this.playerId).sort(compareText);
    for (const id of ids) this.destroy(id);
    // The children of an actor that was destroyed in play are not made again.
    const isPresent = (entity?: SceneEntity): boolean =>
      entity !== undefined &&
      (entity.parent === undefined ||
        this.actors.has(entity.parent) ||
        (edited.has(entity.parent) && isPresent(this.game.scene.entities.get(entity.parent))));
    const entities = ids.flatMap((id) => this.game.scene.entities.get(id) ?? []).filter(isPresent);
    this.equip(this.addActors(entities));
  }

  private addActors(entities: readonly SceneEntity[]): Actor[] {
    const actors = entities.map(({ id, name, record, world }) =>
      this.addActor(id, name, record, world),
    );
    entities.forEach(({ parent }, index) => {
      if (parent !== undefined) actors[index].attachTo(this.actors.get(parent)!);
    });
    return actors;
  }

  /** `wanted` gets a number if the level uses that id already. */
  addActor(wanted: string, name: string, entity: Entity, transform: Transform): Actor {
    let id = wanted;
    for (let number = 2; this.actors.has(id); number++) id = `${wanted}-${number}`;
    const actor = new Actor(id, name, entity, transform, this.onMoved);
    this.actors.set(id, actor);
    this.senses.appeared(actor);
    this.changed.add(id);
    return actor;
  }

  /** Creates every component first and then starts each, so that one may look for another. */
  equip(actors: readonly Actor[]): void {
    const { game } = this;
    for (const actor of actors) {
      for (const component of archetypeOf(game.catalog, actor.entity).components) {
        const { id, type, transform } = component;
        // Scripts set variables, and the scene's are shared.
        const variables = { ...component.variables };
        const behaviour =
          this.factories.get(type)?.({ game, actor, id, variables, transform }) ?? {};
        actor.components.push({ id, type, variables, behaviour });
        if (behaviour.tick) this.ticking.add(behaviour);
      }
    }
    for (const { components } of actors)
      for (const { behaviour } of components) behaviour.start?.();
    for (const actor of actors)
      if (!game.scene.entities.has(actor.id)) game.navigation.notice(actor);
  }

  tick(seconds: number): void {
    this.limits.tick();
    for (const behaviour of this.ticking) behaviour.tick!(seconds);
    this.senses.tick();
  }

  random(): number {
    return randomAt(this.seed, ++this.draws);
  }

  lineTrace(start: Vec3, end: Vec3, ...ignored: string[]): TraceHit | undefined {
    const actors = ignored.flatMap((id) => [...(this.actors.get(id)?.family() ?? [])]);
    return lineTrace(this.game.physics, start, end, new Set(actors));
  }

  describe(entity: string): Actor | undefined {
    return this.actors.get(entity);
  }

  /** @internal An actor's solids as they are now, for whoever draws them. */
  solidsOf(entity: string): SceneSolid[] {
    return solidsInPlay(this.actors.get(entity));
  }

  entityIds(): Iterable<string> {
    return this.actors.keys();
  }

  poseOf(entity: string): Pose | undefined {
    const transform = this.actors.get(entity)?.transform;
    return (
      transform && {
        position: transform.position,
        rotation: eulerOf(transform.quaternion),
        scale: transform.scale,
      }
    );
  }

  setPose(entity: string, { position, rotation, scale }: Partial<Pose>): void {
    const actor = this.actors.get(entity);
    if (!actor) return;
    const old = actor.transform;
    actor.moveTo(
      {
        position: position ?? old.position,
        quaternion: rotation ? quaternionOf(rotation) : old.quaternion,
        scale: scale ?? old.scale,
      },
      'teleport',
    );
    if (!scale || sameValue(scale, old.scale)) return;
    for (const { components } of actor.family())
      for (const { behaviour } of components) behaviour.changed?.();
  }

  moveTo(entity: string, order: MoveOrder | undefined): void {
    const actor = this.actors.get(entity);
    if (actor && entity !== this.playerId) this.game.navigation.order(actor, order);
    else order?.onResult('failed');
  }

  spawn(object: string, pose: Partial<Pose>): string {
    if (!findDefinition(this.game.catalog, 'object', object)) {
      this.game.report(`Spawn cannot find the Object "${object}".`);
      return '';
    }
    this.limits.check(object);
    const actor = this.addActor(
      `spawned-${++this.spawned}`,
      titleOf(object),
      { object },
      transformOf(pose),
    );
    this.equip([actor]);
    this.limits.add(actor, object);
    return actor.id;
  }

  spawnPrefab(prefab: string, pose: Partial<Pose>): string {
    const { game } = this;
    const size = sizeOfPrefab(game.catalog.prefabs, prefab);
    if (!size || size.problem) {
      game.report(size?.problem ?? `Spawn cannot find the prefab "${prefab}".`);
      return '';
    }
    const source = `prefab ${prefab}`;
    this.limits.check(source, size.records + 1);
    const root = this.addActor(
      `spawned-${++this.spawned}`,
      titleOf(prefab),
      { prefab },
      transformOf(pose),
    );
    const { parts, patrolNodes } = expandSpawned(game.level, game.catalog, root.id, {
      ...pose,
      prefab,
    });
    this.spawnedNodes.set(
      root,
      patrolNodes.map(([id]) => id),
    );
    this.setGraphNodes(patrolNodes);
    const actors = [root, ...this.addActors(parts)];
    this.equip(actors);
    for (const actor of actors) this.limits.add(actor, source);
    return root.id;
  }

  private setGraphNodes(nodes: readonly (readonly [string, GraphNode | undefined])[]): void {
    const { level } = this.game;
    if (nodes.length > 0) this.game.level = withGraphNodes(level, level.graphNodes.with(nodes));
  }

  destroy(entity: string): void {
    const root = this.actors.get(entity);
    if (entity === this.playerId) return this.call(entity, 'health', 'kill');
    root?.parent?.children.delete(root);
    for (const actor of root?.family() ?? []) {
      for (const { behaviour } of actor.components) {
        this.ticking.delete(behaviour);
        behaviour.dispose?.();
      }
      this.game.physics.remove(actor);
      this.game.navigation.remove(actor);
      this.actors.delete(actor.id);
      this.senses.vanished(actor);
      this.limits.remove(actor);
      this.setGraphNodes(this.spawnedNodes.get(actor)?.map((id) => [id, undefined] as const) ?? []);
      this.changed.add(actor.id);
    }
  }

  getVariable(entity: string, component: string, variable: string): Json | undefined {
    return own(this.actors.get(entity)?.component(component)?.variables, variable);
  }

  setVariable(entity: string, name: string, variable: string, value: Json): void {
    const component = this.actors.get(entity)?.component(name);
    if (!component) return;
    const known = componentTypes(this.game.catalog.config).get(component.type);
    const schema = own({ ...known?.fields.properties, ...known?.state }, variable);
    if (known && !(schema && fitsSchema(schema, value))) {
      return this.game.report(
        `"${variable}" of the component "${name}" cannot be set to ${JSON.stringify(value)}.`,
      );
    }
    Object.defineProperty(component.variables, variable, {
      value,
      writable: true,
      enumerable: true,
      configurable: true,
    });
    component.behaviour.changed?.();
    this.changed.add(entity);
  }

  call(entity: string, component: string, name: string): void {
    own(this.actors.get(entity)?.component(component)?.behaviour.functions, name)?.();
  }

  /** Hears of the sounds and clips to play. Returns a way to stop. */
  onCue(listener: (cue: Cue) => void): () => void {
    this.audience.add(listener);
    return () => this.audience.delete(listener);
  }

  cue(cue: Cue): void {
    for (const listener of this.audience) listener(cue);
  }

  showMessage(text: string, seconds: number): void {
    this.game.showMessage(text, seconds);
  }

  finish(outcome: 'won' | 'lost', message: string): void {
    this.game.finish(outcome, message);
  }
}
