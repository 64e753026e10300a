import { mat4 } from 'gl-matrix';
import { Box3, Vector2 } from 'three';
import { standsOnGround, withDescendants, type Level } from '../../src/core/model/level';
import { worldTransform } from '../../src/core/scene/entities';
import type { Entity } from '../../src/core/model/components';
import { thingOf, type Thing } from '../../src/core/edit/things';
import { compose, IDENTITY, transformOf, type Transform } from '../../src/core/base';
import type { Catalog } from '../../src/core/model/catalog';
import { appearanceOf, type Appearance } from './editing/appearance';
import { EntityLights } from './editing/entityLights';
import { areaOfChangedGround } from './groundChange';
import { InstanceField } from './instances/instanceField';
import type { Models } from './models/models';

const MAX_TRIANGLES = 250_000;

export interface DrawnEntity {
  readonly entity: Entity;
  world: Transform;
  readonly appearance: Appearance;
}

/** Draws a level's entities, and redraws only those that an edit moved or changed. */
export class EntityView {
  readonly field = new InstanceField(MAX_TRIANGLES);
  /** They shine once `prepare` is called before each frame. */
  readonly lights = new EntityLights();
  /** By id. Hidden entities are here too. */
  readonly drawn = new Map<string, DrawnEntity>();
  private level?: Level;
  /** The last version in which a parent changed. Asking it for children spares a drag a second diff. */
  private hierarchy?: Level;
  private sketched: ReadonlyMap<string, Transform> = new Map();
  private isHidden: (id: string) => boolean = () => false;

  constructor(
    private readonly models: Models,
    private catalog: Catalog,
    private readonly shownIn: 'editor' | 'game' = 'editor',
  ) {
    this.field.object.add(this.lights.object);
  }

  /** Makes the next `show` start afresh. */
  reset(catalog: Catalog): void {
    this.catalog = catalog;
    this.level = undefined;
    for (const store of [this.field, this.lights, this.drawn]) store.clear();
  }

  show(level: Level): void {
    const stale = this.level ? this.staleEntities(this.level, level) : this.allEntities(level);
    this.level = level;
    for (const id of stale) {
      const entity = level.entities.get(id);
      if (entity) {
        const appearance = this.appearanceFor(id, entity);
        this.drawn.set(id, { entity, appearance, world: worldTransform(level, id) });
      } else {
        this.drawn.delete(id);
      }
      this.place(id);
    }
    if (this.sketched.size > 0) this.sketch(this.sketched);
  }

  /** Draws entities, with their children, elsewhere than the level has them. An empty map ends that. */
  sketch(worlds: ReadonlyMap<string, Transform>): void {
    const returning = [...this.sketched.keys()].filter((id) => !worlds.has(id));
    this.sketched = worlds;
    for (const id of returning) this.carry(id, worldTransform(this.level!, id));
    for (const [id, world] of worlds) this.carry(id, world);
  }

  /** Leaves entities out of the picture, and so out of reach of a click. */
  hide(isHidden: (id: string) => boolean): void {
    const wasHidden = this.isHidden;
    this.isHidden = isHidden;
    for (const id of this.drawn.keys()) if (wasHidden(id) !== isHidden(id)) this.place(id);
  }

  /** The box around what is drawn for an entity, in its own axes. */
  boxOf(id: string): Box3 {
    return this.drawn.get(id)?.appearance.box.clone() ?? new Box3();
  }

  private carry(root: string, world: Transform): void {
    for (const id of withDescendants(this.hierarchy!, [root])) {
      const drawn = this.drawn.get(id);
      if (!drawn) continue;
      const parent = id === root ? undefined : this.drawn.get(drawn.entity.parent!);
      drawn.world = parent ? compose(parent.world, transformOf(drawn.entity)) : world;
      this.place(id);
    }
  }

  private appearanceFor(id: string, entity: Entity): Appearance {
    const last = this.drawn.get(id);
    return last &&
      last.entity.components === entity.components &&
      last.entity.object === entity.object
      ? last.appearance
      : appearanceOf(this.catalog, this.models, entity, this.shownIn);
  }

  private place(id: string): void {
    const drawn = this.isHidden(id) ? undefined : this.drawn.get(id);
    const thingAt = (): Thing => thingOf('entities', id);
    const batches = drawn?.appearance.models.map(({ model, transform }) => {
      const { position, quaternion, scale } =
        transform === IDENTITY ? drawn.world : compose(drawn.world, transform);
      const matrices = new Float32Array(16);
      mat4.fromRotationTranslationScale(matrices, quaternion, position, scale);
      return { model, matrices, thingAt };
    });
    this.field.set(id, batches ?? []);
    this.lights.set(id, drawn?.appearance.lights ?? [], drawn?.world ?? IDENTITY);
  }

  private allEntities(level: Level): string[] {
    this.hierarchy = level;
    return [...level.entities].map(([id]) => id);
  }

  private staleEntities(before: Level, after: Level): Set<string> {
    const differences = before.entities.diff(after.entities);
    if (differences.some(({ before, after }) => before?.parent !== after?.parent))
      this.hierarchy = after;
    const stale = differences.map(({ id }) => id);
    const area = areaOfChangedGround(before, after);
    const point = new Vector2();
    for (const [id, entity] of area.isEmpty() ? [] : after.entities) {
      const [x, , z] = entity.position ?? IDENTITY.position;
      if (standsOnGround(entity) && area.containsPoint(point.set(x, z))) stale.push(id);
    }
    return withDescendants(this.hierarchy!, stale);
  }
}
