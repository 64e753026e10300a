import { CELL_SIZE } from '../../model/doodads/cell';
import { doodadThing } from '../../edit/things/doodadThings';
import type { Level } from '../../model/level/level';
import { idOf, tableOf, thingOf, type Thing } from '../../edit/things/things';
import type { Location } from '../../records/problem';
import { parseChunkId } from '../../model/heightfield/channel';
import { chunkRegion, gridOf, intersect, xOf, zOf } from '../../model/heightfield/grid';
import { groundHeight } from '../../scene/terrain/ground';
import type { ScenePlace } from './requests';

export const CHUNK_TABLES = ['heights', 'water', 'layerWeights', 'maskWeights'];

export function scenePlaceOf(level: Level, { table, id, path = [] }: Location): ScenePlace {
  if (table === 'entities' || table === 'graphNodes') return { thing: thingOf(table, id) };
  const onGround = (x: number, z: number): ScenePlace => ({
    point: [x, groundHeight(level, x, z), z],
  });
  const cell = table === 'doodads' && level.doodads.get(id);
  if (cell) {
    const [index] = path;
    if (typeof index === 'number' && index < cell.size)
      return { thing: doodadThing(id, cell.at(index)) };
    const { x, z } = parseChunkId(id);
    return onGround((x + 0.5) * CELL_SIZE, (z + 0.5) * CELL_SIZE);
  }
  const grid = gridOf(level);
  if (!grid || !CHUNK_TABLES.includes(table)) return {};
  const { column, row, width, depth } = intersect(grid, chunkRegion(parseChunkId(id)));
  return width * depth > 0
    ? onGround(xOf(grid, column + width / 2), zOf(grid, row + depth / 2))
    : {};
}

export function locationOfThing(level: Level, thing: Thing): Location {
  const [table, id] = [tableOf(thing), idOf(thing)];
  if (table !== 'doodads') return { table, id };
  const [cellId] = id.split('/');
  const index = [...(level.doodads.get(cellId) ?? [])].findIndex(
    (doodad) => doodadThing(cellId, doodad) === thing,
  );
  return { table, id: cellId, path: [index] };
}
