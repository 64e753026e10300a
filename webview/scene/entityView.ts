import { Box3, Matrix4, Vector2 } from 'three';
import { standsOnGround, withDescendants, worldTransform } from '../../src/core/level/entities';
import type { Level } from '../../src/core/level/level';
import { thingOf } from '../../src/core/level/things';
import { visualsOf } from '../../src/core/level/visuals';
import { compose, IDENTITY, matrixOf, type Transform } from '../../src/core/math/transform';
import type { Catalog } from '../../src/core/project/catalog';
import { areaOfChangedGround } from './groundChange';
import { InstanceField } from './instances/instanceField';
import type { Model } from './models/model';
import type { Models } from './models/models';

const MAX_TRIANGLES = 250_000;

/** Draws a level's entities, and redraws only those that an edit moved or changed. */
export class EntityView {
  readonly field = new InstanceField(MAX_TRIANGLES);
  private level?: Level;

  constructor(
    private readonly models: Models,
    private catalog: Catalog,
    private readonly shownIn: 'editor' | 'game' = 'editor',
  ) {}

  /** Makes the next `show` start afresh. */
  reset(catalog: Catalog): void {
    this.catalog = catalog;
    this.level = undefined;
    this.field.clear();
  }

  show(level: Level): void {
    const stale = this.level
      ? staleEntities(this.level, level)
      : [...level.entities].map(([id]) => id);
    this.level = level;
    for (const id of stale)
      this.draw(id, level.entities.has(id) ? worldTransform(level, id) : undefined);
  }

  /** The box around what is drawn for an entity, in its own axes. */
  boxOf(id: string): Box3 {
    const box = new Box3();
    for (const { model, transform } of this.modelsOf(id)) {
      box.union(model.box.clone().applyMatrix4(new Matrix4().fromArray(matrixOf(transform))));
    }
    return box;
  }

  private modelsOf(id: string): { model: Model; transform: Transform }[] {
    const entity = this.level?.entities.get(id);
    if (!entity) return [];
    const visuals = visualsOf(this.catalog, entity, this.shownIn);
    if (visuals.length === 0 && this.shownIn === 'editor')
      return [{ model: this.models.marker, transform: IDENTITY }];
    return visuals.flatMap((visual) => {
      const model = this.models.get(visual);
      return model ? { model, transform: visual.transform } : [];
    });
  }

  private draw(id: string, world: Transform | undefined): void {
    const batches = this.modelsOf(id).map(({ model, transform }) => ({
      model,
      matrices: new Float32Array(matrixOf(compose(world!, transform))),
      thingAt: () => thingOf('entities', id),
    }));
    this.field.set(id, batches);
  }
}

function staleEntities(before: Level, after: Level): Set<string> {
  const stale = before.entities.diff(after.entities).map(({ id }) => id);
  const area = areaOfChangedGround(before, after);
  const point = new Vector2();
  for (const [id, entity] of area.isEmpty() ? [] : after.entities) {
    const [x, , z] = entity.position ?? IDENTITY.position;
    if (standsOnGround(entity) && area.containsPoint(point.set(x, z))) stale.push(id);
  }
  return withDescendants(after, stale);
}
