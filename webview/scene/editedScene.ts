import { Box3, Matrix4, Vector3 } from 'three';
import { matrixOf, type Ray } from '../../src/core/base';
import { findDoodad, idOf, tableOf, thingTransform, type Thing } from '../../src/core/edit/things';
import type { Level } from '../../src/core/model/level';
import type { Batch } from '../../src/three/instances/cluster';
import { pickInstances, type Hit } from '../../src/three/instances/pick';
import { LevelScene } from '../../src/three/levelScene';

/** The things of one table, as they are drawn. */
export interface Pickable {
  pick(ray: Ray): Hit[];
  /** The box around a thing, in its own axes. */
  boxOf(id: string): Box3;
  /** What is drawn for that thing alone, if it has a model. */
  batchesOf?(level: Level, thing: Thing): readonly Batch[] | undefined;
}

const pickableOf = (view: LevelScene['entities' | 'doodads']): Pickable => ({
  pick: (ray) => pickInstances(view.field.clusters.values(), ray),
  boxOf: (id) => view.boxOf(id),
});

/** A level's drawing, with what only the editor asks of it: what a click hits, and how large a thing is. */
export class EditedScene extends LevelScene {
  /** By table. A feature that draws other things adds them here. */
  readonly pickables = new Map<string, Pickable>([
    [
      'entities',
      {
        ...pickableOf(this.entities),
        batchesOf: (_, thing) => this.entities.field.clusters.get(idOf(thing))?.batches,
      },
    ],
    [
      'doodads',
      { ...pickableOf(this.doodads), batchesOf: (level, thing) => this.loneDoodad(level, thing) },
    ],
  ]);

  /** What a ray passes through, the nearest first. */
  pick(ray: Ray): Hit[] {
    return [...this.pickables.values()]
      .flatMap((pickable) => pickable.pick(ray))
      .sort((a, b) => a.distance - b.distance);
  }

  /** A thing's box in its own axes, and the matrix that places it. */
  outlineOf(level: Level, thing: Thing): { box: Box3; matrix: Matrix4 } {
    const box = this.pickables.get(tableOf(thing))?.boxOf(idOf(thing));
    return {
      box:
        box && !box.isEmpty()
          ? box
          : new Box3().setFromCenterAndSize(new Vector3(), new Vector3(1, 1, 1)),
      matrix: new Matrix4().fromArray(matrixOf(thingTransform(level, thing))),
    };
  }

  batchesOf(level: Level, thing: Thing): readonly Batch[] | undefined {
    return this.pickables.get(tableOf(thing))?.batchesOf?.(level, thing);
  }

  private loneDoodad(level: Level, thing: Thing): readonly Batch[] | undefined {
    const doodad = findDoodad(level, idOf(thing));
    const model = doodad && this.models.get({ source: 'doodad', name: doodad.kind });
    if (!model) return undefined;
    const matrices = Float32Array.from(matrixOf(thingTransform(level, thing)));
    return [{ model, matrices, thingAt: () => thing }];
  }

  boundsOf(level: Level, things: Iterable<Thing>): Box3 {
    const bounds = new Box3();
    for (const thing of things) {
      const { box, matrix } = this.outlineOf(level, thing);
      bounds.union(box.clone().applyMatrix4(matrix));
    }
    return bounds;
  }
}
