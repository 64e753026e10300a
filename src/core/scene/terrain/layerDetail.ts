import type { GroundDetail } from '../../model/terrain/sections';
import type { Layer } from './layers';

const NAMES: readonly (readonly [GroundDetail, RegExp])[] = [
  ['gravel', /gravel|pebble|scree|shingle|cobble/i],
  ['snow', /snow|\bice\b/i],
  ['rock', /rock|stone|cliff|crag/i],
  ['sand', /sand|beach|dune|desert/i],
  ['dirt', /dirt|mud|soil|earth|path|road|track/i],
  ['grass', /grass|meadow|moss|lawn|turf/i],
];

/** An image that repeats within this many metres is sharp enough by itself. */
const SHARP_TILING = 16;

function detailOfColor(color: string): GroundDetail {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
  const [least, most] = [Math.min(red, green, blue), Math.max(red, green, blue)];
  if (least > 220) return 'snow';
  if (most - least < 24) return 'rock';
  if (green === most) return 'grass';
  return green > 180 ? 'sand' : 'dirt';
}

/** The pattern that a layer shows from close by, if any. `auto` goes by its name, or else its colour. */
export function detailOf({ detail, name, color, image, tiling }: Layer): GroundDetail | undefined {
  if (detail !== 'auto') return detail === 'none' ? undefined : detail;
  if (image && tiling <= SHARP_TILING) return undefined;
  // An image's colour is only a tint, and says nothing of the ground.
  return (
    NAMES.find(([, words]) => words.test(name))?.[0] ?? (image ? 'dirt' : detailOfColor(color))
  );
}
