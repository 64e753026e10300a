import { vec3 } from 'gl-matrix';
import { collider } from '../core/model/components';
import { add, memoized, scaled, subtract, transformPoint, type Vec3 } from '../core/base';
import { archetypeOf, type Archetype } from '../core/scene/entities';
import type { Actor } from './actor';
import type { Game } from './game';
import { SpatialSet } from './spatialSet';

/** A perception component, as noises reach it. */
export interface Perceiver {
  readonly actor: Actor;
  /** In metres, for a loudness of 1. It is 0 while it hears nothing. */
  readonly hearing: number;
  readonly ear: Vec3;
  /** Tests its sight. */
  look(): void;
}

/** Sight is tested ten times a second, with the perceivers spread over the ticks. */
const TICKS_PER_LOOK = 6;
/** The share of its reach that a noise keeps behind a wall. */
const MUFFLED = 0.5;
/** How far up from a body's middle its head is, as a share of its height. */
const HEAD = 0.4;

/** The head and the middle of an entity's first collider, in its own axes. */
const sightPointsOf = memoized((archetype: Archetype): Vec3[] => {
  const [body] = archetype.ofType(collider);
  if (!body) return [[0, 0.2, 0]];
  const { shape, size, radius, height } = body.fields;
  // One that is taken from a model stands on its origin, and is taken to be as tall as a person.
  if (shape === 'mesh' || shape === 'convex')
    return [
      [0, 1.6, 0],
      [0, 0.5, 0],
    ];
  const tall = shape === 'box' ? size[1] : shape === 'sphere' ? 2 * radius : height;
  return [transformPoint(body.transform, [0, HEAD * tall, 0]), body.transform.position];
});

function isPartOf(part: Actor | undefined, whole: Actor): boolean {
  while (part && part !== whole) part = part.parent;
  return part === whole;
}

/** Lines of sight and noises: what all the perception components of a game share. */
export class Senses {
  private readonly perceivers = new SpatialSet<Perceiver>(({ actor }) => actor);
  /** Actors with a perception component. Like the player, they do not block sight. */
  private readonly watchers = new WeakSet<Actor>();
  /** Only for the tags that something looks for. */
  private readonly tagged = new Map<string, SpatialSet<Actor>>();
  /**
   * The largest hearing range and ear offset of any perceiver, which bound the search for who hears
   * a noise.
   */
  private longestHearing = 0;
  private tallest = 0;
  private readonly shifts = Array.from({ length: TICKS_PER_LOOK }, () => new Set<Perceiver>());
  private enrolled = 0;

  constructor(private readonly game: Game) {}

  register(perceiver: Perceiver): void {
    this.perceivers.add(perceiver);
    this.watchers.add(perceiver.actor);
    this.hearingChanged(perceiver);
    this.shifts[this.enrolled++ % TICKS_PER_LOOK].add(perceiver);
  }

  tick(): void {
    for (const perceiver of this.shifts.at(-(this.game.ticks % TICKS_PER_LOOK))!) perceiver.look();
  }

  /** Call it when a perceiver's hearing has changed. */
  hearingChanged({ actor, hearing, ear }: Perceiver): void {
    this.longestHearing = Math.max(this.longestHearing, hearing);
    this.tallest = Math.max(this.tallest, vec3.distance(ear, actor.transform.position));
  }

  dismiss(perceiver: Perceiver): void {
    this.perceivers.delete(perceiver);
    for (const shift of this.shifts) shift.delete(perceiver);
  }

  appeared(actor: Actor): void {
    for (const tag of actor.tags) this.tagged.get(tag)?.add(actor);
  }

  vanished(actor: Actor): void {
    for (const tag of actor.tags) this.tagged.get(tag)?.delete(actor);
  }

  withTag(tag: string): SpatialSet<Actor> {
    let actors = this.tagged.get(tag);
    if (!actors) {
      this.tagged.set(tag, (actors = new SpatialSet((actor) => actor)));
      for (const actor of this.game.world.actors.values())
        if (actor.tags.includes(tag)) actors.add(actor);
    }
    return actors;
  }

  /** The points by which an actor is seen, in world space: its head, then its middle. */
  sightPoints(actor: Actor): Vec3[] {
    return sightPointsOf(archetypeOf(this.game.catalog, actor.entity)).map((point) =>
      transformPoint(actor.transform, point),
    );
  }

  /** Whether nothing solid lies between two points, apart from these two actors and their children. */
  isClear(from: Vec3, to: Vec3, looker: Actor, target: Actor): boolean {
    const { physics, player } = this.game;
    const length = vec3.distance(from, to);
    if (length === 0) return true;
    const hit = physics.castRay(from, scaled(subtract(to, from), 1 / length), length, (shape) => {
      const owner = physics.actorOf(shape);
      if (!owner) return true;
      const isCharacter = owner === player.actor || this.watchers.has(owner);
      return !isCharacter && !isPartOf(owner, looker) && !isPartOf(owner, target);
    });
    return hit === undefined;
  }

  /** Whether some part of `target` is in the open from a point of `looker`. */
  isExposed(target: Actor, from: Vec3, looker: Actor): boolean {
    // Raised a little, or the ray would hit the ground that it starts on.
    const lifted = add(from, [0, 0.2, 0]);
    return this.sightPoints(target).some((point) => this.isClear(lifted, point, looker, target));
  }

  makeNoise(entity: string, loudness: number): void {
    const { world, scripts } = this.game;
    const maker = world.actors.get(entity);
    if (!maker || !(loudness > 0) || this.perceivers.size === 0) return;
    const { position } = maker.transform;
    const source = this.sightPoints(maker).at(-1)!;
    const bound = this.longestHearing * loudness + this.tallest + vec3.distance(position, source);
    for (const { actor, hearing, ear } of this.perceivers.within(position, bound)) {
      const [away, reach] = [vec3.distance(ear, source), hearing * loudness];
      if (away >= reach || isPartOf(actor, maker)) continue;
      if (away < reach * MUFFLED || this.isClear(ear, source, actor, maker))
        scripts.raise('onHear', { other: entity, position, loudness }, actor.id);
    }
  }
}
