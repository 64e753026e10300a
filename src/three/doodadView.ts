import { Box3 } from 'three';
import { memoized } from '../core/base';
import { doodadThing, findDoodad, type Thing } from '../core/edit/things';
import type { Level } from '../core/model/level';
import { cellsWithin, DoodadBatch, type SceneCell } from '../core/scene/doodads';
import { changedHoles, holesOf } from '../core/scene/holes';
import { changedIds, type Scene } from '../core/scene/level';
import type { Batch } from './instances/cluster';
import { InstanceField } from './instances/instanceField';
import { farModelOf } from './models/farModel';
import type { Models } from './models/models';

/** Whether the doodads of a kind, which came from a record, are left out. */
type IsHidden = (kind: string, source: SceneCell['source']) => boolean;

const kindsIn = memoized(({ doodads }: SceneCell) => [...new Set(doodads.kinds)]);

/** Draws a scene's doodads, and rebuilds only the cells that an edit touched. */
export class DoodadView {
  readonly field: InstanceField;
  private scene?: Scene;
  private isHidden: IsHidden = () => false;

  constructor(
    private readonly models: Models,
    maxTriangles: number,
  ) {
    this.field = new InstanceField(maxTriangles, farModelOf);
  }

  /** Makes the next `show` start afresh. */
  reset(): void {
    this.scene = undefined;
    this.field.clear();
  }

  show(scene: Scene): void {
    const opened = this.scene ? changedHoles(holesOf(this.scene), holesOf(scene)) : [];
    const stale = new Set([
      ...changedIds(this.scene?.doodads, scene.doodads),
      ...cellsWithin(scene.doodads, opened),
    ]);
    this.scene = scene;
    for (const id of stale) {
      const cell = scene.doodads.get(id);
      this.field.set(id, cell ? this.batchesOf(scene.level, cell) : []);
    }
  }

  /** Leaves doodads out of the picture, and so out of reach of a click. */
  hide(isHidden: IsHidden): void {
    const { scene, isHidden: wasHidden } = this;
    this.isHidden = isHidden;
    scene?.doodads.forEach((cell, id) => {
      const { source } = cell;
      if (kindsIn(cell).some((kind) => wasHidden(kind, source) !== isHidden(kind, source)))
        this.field.set(id, this.batchesOf(scene.level, cell));
    });
  }

  /** The box around a doodad, in its own axes. */
  boxOf(id: string): Box3 {
    const doodad = this.scene && findDoodad(this.scene.level, id);
    return (doodad && this.models.get({ source: 'doodad', name: doodad.kind })?.box) ?? new Box3();
  }

  private batchesOf(level: Level, { doodads, source }: SceneCell): Batch[] {
    return DoodadBatch.allIn(level, doodads, holesOf(this.scene!)).flatMap((batch) => {
      if (this.isHidden(batch.kind, source)) return [];
      const model = this.models.get({ source: 'doodad', name: batch.kind });
      const { indices } = batch;
      const thingAt = (at: number): Thing =>
        source.table === 'doodads'
          ? doodadThing(source.id, doodads.at(indices[at]))
          : `${source.table}/${source.id}`;
      return model ? { model, matrices: batch.matrices(), thingAt } : [];
    });
  }
}
