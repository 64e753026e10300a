import { Type, type Static } from '@sinclair/typebox';
import type { Level } from '../level/level';
import { withAllChunks } from './channel';
import { withTerrain } from './heights';
import { channelOf } from './paintable';
import { Terrain } from './sections';

const { width, depth, spacing } = Terrain.properties;

export const NewTerrain = Type.Required(
  Type.Object({
    width: Type.Integer({ ...width, default: 257 }),
    depth: Type.Integer({ ...depth, default: 257 }),
    spacing,
  }),
);
export type NewTerrain = Static<typeof NewTerrain>;

/** Lays a terrain at height 0 around the origin, so that all that stood on the floor stays put. */
export function addTerrain(level: Level, size: NewTerrain): Level {
  const [x, z] = [size.width, size.depth].map((side) => -Math.floor(side / 2) * size.spacing);
  return (['layers', 'masks'] as const)
    .flatMap((table) => [...level[table]].map(([id]) => channelOf(table, id)))
    .reduce(withAllChunks, withTerrain(level, { ...size, origin: [x, z] }));
}
