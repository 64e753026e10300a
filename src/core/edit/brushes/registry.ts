import { flatten } from './flatten';
import { flood } from './flood';
import { hole } from './hole';
import { noise } from './noise';
import { mask, paint } from './paint';
import { raise } from './raise';
import { ramp } from './ramp';
import { smooth } from './smooth';
import { stamp } from './stamp';
import { terrace } from './terrace';
import type { TerrainBrush } from './terrainBrush';
import { water } from './water';

/** In the order of their buttons. The first is the default. */
export const terrainBrushes: readonly TerrainBrush[] = [
  raise,
  flatten,
  smooth,
  ramp,
  terrace,
  noise,
  stamp,
  paint,
  mask,
  water,
  flood,
  hole,
];
