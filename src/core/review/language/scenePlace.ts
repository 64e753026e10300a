import { CELL_SIZE } from '../../model/doodads/cell';
import type { Level } from '../../model/level/level';
import { chunkSections } from '../../model/terrain/sections';
import type { Location } from '../../records/problem';
import { parseChunkId } from '../../model/heightfield/channel';
import { chunkRegion, gridOf, intersect, xOf, zOf } from '../../model/heightfield/grid';
import { groundHeight } from '../../scene/terrain/ground';
import { thingAt } from '../../edit/things/things';
import type { ScenePlace } from './requests';

export const CHUNK_TABLES = chunkSections.map(({ name }) => name);

export function scenePlaceOf(level: Level, location: Location): ScenePlace {
  const thing = thingAt(level, location);
  if (thing) return { thing };
  const { table, id } = location;
  const onGround = (x: number, z: number): ScenePlace => ({
    point: [x, groundHeight(level, x, z), z],
  });
  if (table === 'doodads' && level.doodads.has(id)) {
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
