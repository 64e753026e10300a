import type { Actor } from './actor';
import { LimitReached } from '../core/model/scripts';

/** How many spawned entities may exist at once. */
const MAX_SPAWNED = 10_000;
/** How many with a shape may appear in one tick in one cubic metre. Physics pairs each with every other. */
const MAX_HEAPED = 200;

/** Stops a script that spawns for ever, before it takes all memory. */
export class SpawnLimits {
  private readonly alive = new Set<Actor>();
  /** For this tick, by place. */
  private readonly heaps = new Map<string, number>();
  /** The Objects and prefabs that were heaped up, and are not spawned again. */
  private readonly heaped = new Set<string>();

  /** Throws if no more of an Object or prefab may be made, which comes to `count` entities. */
  check(source: string, count = 1): void {
    if (this.heaped.has(source))
      throw new LimitReached(
        `would heap up more than ${MAX_HEAPED} entities with shapes in one place`,
      );
    if (this.alive.size + count > MAX_SPAWNED)
      throw new LimitReached(
        `would make more than ${MAX_SPAWNED.toLocaleString('en')} spawned entities at once`,
      );
  }

  add(actor: Actor, source: string): void {
    this.alive.add(actor);
    if (!actor.component('collider') && !actor.component('trigger')) return;
    const place = actor.transform.position.map(Math.round).join();
    const heap = (this.heaps.get(place) ?? 0) + 1;
    this.heaps.set(place, heap);
    if (heap >= MAX_HEAPED) this.heaped.add(source);
  }

  remove(actor: Actor): void {
    this.alive.delete(actor);
  }

  tick(): void {
    this.heaps.clear();
  }
}
