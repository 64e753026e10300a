import { compareText } from '../../base/text';
import { DoodadBatch } from '../../scene/doodads/sceneCell';
import { holesOf } from '../../scene/holes/holes';
import type { Scene } from '../../scene/level/scene';
import { numbers, section, type Section } from '../baked/section';
import { transformIn, type Axes } from '../exporting/axes';

type Columns = Record<'position' | 'quaternion' | 'scale' | 'cell', number[]>;

/** A doodad has no id, so a game replaces them cell by cell. This numbers the cells for one game. */
export class DoodadCells {
  private readonly numbered = new Map<string, number>();

  /** A list of some cells, and what they now hold. */
  sections(scene: Scene, ids: readonly string[], axes: Axes): Section[] {
    const byKind = new Map<string, Columns>();
    for (const id of ids) {
      const [cell, number] = [scene.doodads.get(id), this.numberOf(id)];
      if (!cell?.doodads.size) continue;
      for (const batch of DoodadBatch.allIn(scene.level, cell.doodads, holesOf(scene))) {
        if (!byKind.has(batch.kind))
          byKind.set(batch.kind, { position: [], quaternion: [], scale: [], cell: [] });
        const columns = byKind.get(batch.kind)!;
        for (let at = 0; at < batch.indices.length; at++) {
          const { position, quaternion, scale } = transformIn(axes, batch.transformAt(at));
          columns.position.push(...position);
          columns.quaternion.push(...quaternion);
          columns.scale.push(scale[0]);
          columns.cell.push(number);
        }
      }
    }
    return [
      section('cells', '', {
        cell: numbers(
          'u32',
          ids.map((id) => this.numberOf(id)),
        ),
      }),
      ...[...byKind]
        .sort(([a], [b]) => compareText(a, b))
        .map(([kind, { position, quaternion, scale, cell }]) =>
          section('doodads', kind, {
            position: numbers('f32', position, 3),
            quaternion: numbers('f32', quaternion, 4),
            scale: numbers('f32', scale),
            cell: numbers('u32', cell),
          }),
        ),
    ];
  }

  private numberOf(id: string): number {
    if (!this.numbered.has(id)) this.numbered.set(id, this.numbered.size);
    return this.numbered.get(id)!;
  }
}
