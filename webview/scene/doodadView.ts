import { Box2, Box3, Euler, Matrix4, Vector2 } from 'three';
import { DoodadCell, STRIDE } from '../../src/core/model/doodads';
import { doodadThing, findDoodad } from '../../src/core/edit/things';
import { clearedAt } from '../../src/core/scene/graphs';
import type { Level } from '../../src/core/model/level';
import { memoized, RADIANS } from '../../src/core/base';
import { heightFinderOf } from '../../src/core/scene/terrain';
import { areaOfChangedGround } from './groundChange';
import type { Batch } from './instances/cluster';
import { InstanceField } from './instances/instanceField';
import { farModelOf } from './models/farModel';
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
    this.field = new InstanceField(maxTriangles, farModelOf);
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
    const cell = level.doodads.get(id) ?? DoodadCell.EMPTY;
    return [...shownByKind(level, cell)].flatMap(([name, indices]) => {
      const model = this.models.get({ source: 'doodad', name });
      if (!model) return [];
      const matrices = matricesOf(level, cell, indices);
      return { model, matrices, thingAt: (at: number) => doodadThing(id, cell.at(indices[at])) };
    });
  }
}

/** The indices of a cell's doodads, without those that a road or river clears away. */
function shownByKind(level: Level, { kinds, numbers }: DoodadCell): Map<string, number[]> {
  const shown = new Map<string, number[]>();
  kinds.forEach((kind, index) => {
    if (clearedAt(level, numbers[index * STRIDE], numbers[index * STRIDE + 2])) return;
    const indices = shown.get(kind);
    if (indices) indices.push(index);
    else shown.set(kind, [index]);
  });
  return shown;
}

const [matrix, angles] = [new Matrix4(), new Euler(0, 0, 0, 'YXZ')];

/** The same as `doodadTransform` gives, without its allocations. */
function matricesOf(
  level: Level,
  { numbers }: DoodadCell,
  indices: readonly number[],
): Float32Array {
  const heightAt = heightFinderOf(level);
  const matrices = new Float32Array(indices.length * 16);
  for (let count = 0, to = 0; count < indices.length; count++, to += 16) {
    const from = indices[count] * STRIDE;
    const yaw = numbers[from + 3] * RADIANS;
    const scale = numbers[from + 4];
    if (numbers[from + 5] === 0 && numbers[from + 6] === 0) {
      matrices[to] = matrices[to + 10] = Math.cos(yaw) * scale;
      matrices[to + 2] = -(matrices[to + 8] = Math.sin(yaw) * scale);
      matrices[to + 5] = scale;
    } else {
      angles.set(numbers[from + 5] * RADIANS, yaw, numbers[from + 6] * RADIANS);
      matrix.makeRotationFromEuler(angles).multiplyScalar(scale).toArray(matrices, to);
    }
    matrices[to + 12] = numbers[from];
    matrices[to + 13] = numbers[from + 1] + heightAt(numbers[from], numbers[from + 2]);
    matrices[to + 14] = numbers[from + 2];
    matrices[to + 15] = 1;
  }
  return matrices;
}

function staleCells(before: Level, after: Level): Set<string> {
  const stale = new Set(before.doodads.diff(after.doodads).map(({ id }) => id));
  const area = areaOfChangedGround(before, after);
  for (const [id, cell] of area.isEmpty() ? [] : after.doodads) {
    if (cell.size > 0 && area.intersectsBox(areaOf(cell))) stale.add(id);
  }
  return stale;
}
