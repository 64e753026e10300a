import { FULL_WEIGHT, maskChannel, writeSamples } from '../../src/core/model/heightfield/channel';
import { gridOf } from '../../src/core/model/heightfield/grid';

/** Adds a mask at full strength on the samples whose column and row `covers` picks. */
export function withMaskWhere(level, id, covers) {
  const { width, depth } = gridOf(level);
  const weights = Array.from({ length: width * depth }, (_, at) =>
    covers(at % width, Math.floor(at / width)) ? FULL_WEIGHT : 0,
  );
  return writeSamples({ ...level, masks: level.masks.set(id, {}) }, maskChannel(id), weights);
}

export const doodadsIn = (level) => level.doodads.sorted().flatMap(([, cell]) => [...cell]);

export const doodadAt = (kind, x, z) => ({
  kind,
  x,
  y: 0,
  z,
  yaw: 0,
  scale: 1,
  pitch: 0,
  roll: 0,
  source: '',
});

/** The least distance on the map between any two. */
export const closestPair = (spots) =>
  Math.min(
    ...spots.map((a, index) =>
      Math.min(...spots.slice(0, index).map((b) => Math.hypot(a.x - b.x, a.z - b.z))),
    ),
  );
