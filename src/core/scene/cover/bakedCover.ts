import { maskChannel, writeSamples } from '../../model/heightfield/channel';
import type { Level } from '../../model/level/level';
import { Planting } from '../../model/scatter/planting';
import type { ScatterRule } from '../../model/scatter/sections';

/** What a rule's density map does not already hold. */
const KEPT = ['group', 'density', 'seed', 'edgeScale', 'groundCover', 'drawDistance', ...Object.keys(Planting.properties)];

/** Confines a rule of ground cover to its baked density map, in place of all that the map was made from. */
export function withCoverDensity(level: Level, id: string, map: Uint8Array): Level {
  const fields = Object.entries(level.scatterRules.get(id)!).filter(([key]) => KEPT.includes(key));
  const rule = { ...Object.fromEntries(fields), confine: [id] } as ScatterRule;
  return writeSamples({ ...level, scatterRules: level.scatterRules.set(id, rule) }, maskChannel(id), map);
}
