import type { Entity } from '../core/model/components';
import { compose, relativeTo, type Transform } from '../core/base';
import type { Json } from '../core/records';
import type { Behaviour } from './components/behaviour';
import { cellOf } from './spatialSet';

export interface LiveComponent {
  readonly id: string;
  readonly type: string;
  readonly variables: Record<string, Json>;
  behaviour: Behaviour;
}

/** How an actor came to move. Gliding, or walking a path, it carries what stands on it. */
export type Motion = 'glide' | 'walk' | 'teleport' | 'physics';

/** An entity while the level is played. */
export class Actor {
  readonly components: LiveComponent[] = [];
  readonly children = new Set<Actor>();
  parent?: Actor;
  /** The square of the map that it is in. */
  cell: number;
  private hasBeenParent = false;
  private offset: Transform;
  private watchers: readonly (() => void)[] = [];

  constructor(
    readonly id: string,
    readonly name: string,
    /** The record that it was made from. */
    readonly entity: Entity,
    /** In world space. Change it with `moveTo`. */
    public transform: Transform,
    private readonly onMoved: (actor: Actor, motion: Motion) => void,
  ) {
    this.offset = transform;
    this.cell = cellOf(transform.position);
  }

  get tags(): readonly string[] {
    return this.entity.tags ?? [];
  }

  /** Relative to its parent. */
  get local(): Transform {
    return this.offset;
  }

  /** By id or, failing that, by type. */
  component(name: string): LiveComponent | undefined {
    return (
      this.components.find(({ id }) => id === name) ??
      this.components.find(({ type }) => type === name)
    );
  }

  attachTo(parent: Actor): void {
    this.parent = parent;
    this.offset = relativeTo(parent.transform, this.transform);
    parent.children.add(this);
    parent.hasBeenParent = true;
  }

  /** Calls `watcher` after each move into another `cell`. Returns a way to stop. */
  watchCell(watcher: () => void): () => void {
    this.watchers = [...this.watchers, watcher];
    return () => (this.watchers = this.watchers.filter((other) => other !== watcher));
  }

  /** Itself and all below it, parents first. */
  family(): Set<Actor> {
    const family = new Set<Actor>([this]);
    for (const actor of family) for (const child of actor.children) family.add(child);
    return family;
  }

  moveTo(world: Transform, motion: Motion = 'glide'): void {
    this.setLocal(this.parent ? relativeTo(this.parent.transform, world) : world, motion);
  }

  setLocal(local: Transform, motion: Motion = 'glide'): void {
    this.offset = local;
    // Thousands of guards move in every tick, and have no children to gather.
    if (!this.hasBeenParent) return this.settle(motion);
    for (const actor of this.family())
      actor.settle(actor !== this && motion !== 'teleport' ? 'glide' : motion);
  }

  private settle(motion: Motion): void {
    this.transform = this.parent ? compose(this.parent.transform, this.offset) : this.offset;
    this.onMoved(this, motion);
    const cell = cellOf(this.transform.position);
    if (cell === this.cell) return;
    this.cell = cell;
    for (const watcher of this.watchers) watcher();
  }
}
