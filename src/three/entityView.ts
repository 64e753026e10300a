import { mat4 } from 'gl-matrix';
import { Box3 } from 'three';
import { compose, IDENTITY, isPieceId, type Transform } from '../core/base';
import { withDescendants } from '../core/model/level';
import type { Thing } from '../core/edit/things';
import { Table } from '../core/records';
import { Archetype, SceneEntity } from '../core/scene/entities';
import { changedIds, type Scene } from '../core/scene/level';
import { SceneSolid, solidsOf } from '../core/scene/solids';
import { appearanceOf, type Appearance } from './entities/appearance';
import { EntityLights } from './entities/entityLights';
import { InstanceField } from './instances/instanceField';
import { ROOF_LAYER } from './lighting/roofs';
import type { Models } from './models/models';
import { SolidModels } from './solids/solidModels';

const MAX_TRIANGLES = 250_000;

export interface DrawnEntity {
  readonly entity: SceneEntity;
  /** The entity's own, unless it is sketched elsewhere. */
  world: Transform;
  readonly appearance: Appearance;
}

/** Draws a scene's entities, and redraws only those that an edit moved or changed. */
export class EntityView {
  readonly field = new InstanceField(MAX_TRIANGLES);
  /** They shine once `prepare` is called before each frame. */
  readonly lights = new EntityLights();
  /** By id. Hidden entities are here too. */
  readonly drawn = new Map<string, DrawnEntity>();
  private readonly solids: SolidModels;
  private shownSolids?: Table<readonly SceneSolid[]>;
  private scene?: Scene;
  private appearances = new WeakMap<Archetype, Appearance>();
  private sketched: ReadonlyMap<string, Transform> = new Map();
  private isHidden: (id: string) => boolean = () => false;

  constructor(
    private readonly models: Models,
    private readonly shownIn: 'editor' | 'game' = 'editor',
    /** Where an entity's solids come from, if not from the scene that is shown. */
    private readonly ownSolids?: (id: string) => readonly SceneSolid[],
  ) {
    this.solids = new SolidModels(models, shownIn, (model) => this.field.forget(model));
    this.field.object.add(this.lights.object);
    this.field.layers.enable(ROOF_LAYER);
  }

  /** Makes the next `show` start afresh. */
  reset(): void {
    this.scene = this.shownSolids = undefined;
    this.appearances = new WeakMap();
    for (const store of [this.solids, this.field, this.lights, this.drawn]) store.clear();
  }

  show(scene: Scene): void {
    const stale = new Set(changedIds(this.scene?.entities, scene.entities));
    const solids = this.ownSolids ? undefined : solidsOf(scene);
    if (solids) for (const id of changedIds(this.shownSolids, solids)) stale.add(id);
    [this.scene, this.shownSolids] = [scene, solids];
    for (const id of stale) {
      const entity = scene.entities.get(id);
      if (entity) {
        const own = this.ownSolids?.(id) ?? solids?.get(id) ?? [];
        const appearance = this.solids.appearanceOf(id, this.appearanceFor(entity), own);
        this.drawn.set(id, { entity, appearance, world: entity.world });
      } else {
        this.solids.remove(id);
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
    for (const id of returning) this.carry(id);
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

  /** Without `world`, back to where the scene has it. */
  private carry(root: string, world?: Transform): void {
    for (const id of withDescendants(this.scene!.level, [root])) {
      const drawn = this.drawn.get(id);
      if (!drawn) continue;
      const { entity } = drawn;
      const parent = id === root ? undefined : this.drawn.get(entity.parent!);
      drawn.world = parent ? compose(parent.world, entity.local) : (world ?? entity.world);
      this.place(id);
    }
  }

  private appearanceFor({ archetype }: SceneEntity): Appearance {
    if (!this.appearances.has(archetype))
      this.appearances.set(archetype, appearanceOf(archetype, this.models, this.shownIn));
    return this.appearances.get(archetype)!;
  }

  private place(id: string): void {
    const drawn = this.isHidden(id) ? undefined : this.drawn.get(id);
    const thingAt = (): Thing => {
      const { source } = drawn!.entity;
      // A part of a prefab instance can be picked by itself.
      return `${source.table}/${isPieceId(id) ? source.id : id}`;
    };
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
}
