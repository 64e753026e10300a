import { Box2, Box3, Vector2 } from 'three';
import type { DoodadCell } from '../../src/core/doodads/cell';
import { doodadTransform } from '../../src/core/doodads/doodads';
import { doodadThing, findDoodad } from '../../src/core/doodads/doodadThings';
import type { Level } from '../../src/core/level/level';
import { matrixOf } from '../../src/core/math/transform';
import { memoized } from '../../src/core/memo';
import { areaOfChangedGround } from './groundChange';
import type { Batch } from './instances/cluster';
import { InstanceField } from './instances/instanceField';
import type { Models } from './models/models';

/** By where its doodads are, not by its id, since one may be filed in the wrong cell. */
const areaOf = memoized((cell: DoodadCell): Box2 => {
  const area = new Box2();
  for (const { x, z } of cell) area.expandByPoint(new Vector2(x, z));
  return area;
});

/** Draws a level's doodads, and rebuilds only the cells that an edit touched. */
export class DoodadView {
  readonly field: InstanceField;
  private level?: Level;

  constructor(
    private readonly models: Models,
    maxTriangles: number,
  ) {
    this.field = new InstanceField(maxTriangles);
  }

  /** Makes the next `show` start afresh. */
  reset(): void {
    this.level = undefined;
    this.field.clear();
  }

  show(level: Level): void {
    const stale = this.level ? staleCells(this.level, level) : [...level.doodads].map(([id]) => id);
    this.level = level;
    for (const id of stale) this.field.set(id, this.batchesOf(level, id));
  }

  /** The box around a doodad, in its own axes. */
  boxOf(id: string): Box3 {
    const doodad = this.level && findDoodad(this.level, id);
    return (doodad && this.models.get({ source: 'doodad', name: doodad.kind })?.box) ?? new Box3();
  }

  private batchesOf(level: Level, id: string): Batch[] {
    const cell = level.doodads.get(id);
    return [...new Set(cell?.kinds)].flatMap((name) => {
      const model = this.models.get({ source: 'doodad', name });
      if (!model) return [];
      const indices = [...cell!.kinds.keys()].filter((index) => cell!.kinds[index] === name);
      const matrices = new Float32Array(indices.length * 16);
      indices.forEach((index, at) =>
        matrices.set(matrixOf(doodadTransform(level, cell!.at(index))), at * 16),
      );
      return { model, matrices, thingAt: (at: number) => doodadThing(id, cell!.at(indices[at])) };
    });
  }
}

function staleCells(before: Level, after: Level): Set<string> {
  const stale = new Set(before.doodads.diff(after.doodads).map(({ id }) => id));
  const area = areaOfChangedGround(before, after);
  for (const [id, cell] of area.isEmpty() ? [] : after.doodads) {
    if (cell.size > 0 && area.intersectsBox(areaOf(cell))) stale.add(id);
  }
  return stale;
}
