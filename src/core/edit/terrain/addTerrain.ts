import { Type, type Static } from '@sinclair/typebox';
import { withAllCells } from '../../scene/doodads/doodads';
import { withRootRecord, type Level } from '../../model/level/level';
import { HEIGHTS, WATER, withAllChunks } from '../../model/heightfield/channel';
import { channelOf } from './paintable';
import { Terrain } from '../../model/terrain/sections';

const { width, depth, spacing } = Terrain.properties;

export const NewTerrain = Type.Required(
  Type.Object({
    width: Type.Integer({ ...width, default: 257 }),
    depth: Type.Integer({ ...depth, default: 257 }),
    spacing,
  }),
);
export type NewTerrain = Static<typeof NewTerrain>;

/** Adds a level terrain at the height of its offset. */
export function withTerrain(level: Level, terrain: Terrain): Level {
  return withAllCells(
    [HEIGHTS, WATER].reduce(withAllChunks, withRootRecord(level, 'terrain', terrain)),
  );
}

/** Lays a terrain at height 0 around the origin, so that all that stood on the floor stays put. */
export function addTerrain(level: Level, size: NewTerrain): Level {
  const [x, z] = [size.width, size.depth].map((side) => -Math.floor(side / 2) * size.spacing);
  return (['layers', 'masks'] as const)
    .flatMap((table) => [...level[table]].map(([id]) => channelOf(table, id)))
    .reduce(withAllChunks, withTerrain(level, { ...size, origin: [x, z] }));
}
