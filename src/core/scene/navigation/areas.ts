/** Detour's area ids. Where two surfaces nearly coincide, Recast keeps the higher id. */
export const Area = { blocked: 0, water: 1, ground: 2, road: 3, swamp: 10, built: 63 } as const;

/** Detour's polygon flags. */
export const Flag = { walk: 1, swim: 2 } as const;

/** Deeper than this, a character swims. */
export const WADING_DEPTH = 1.2;

/** Detour wants no cost below 1, so a road has that and all else is dearer. */
export const GROUND_COST = 1.25;

/** Swamps have the ids 11 to 20, by the tenths of walking speed that are left. */
export const swampArea = (speed: number): number =>
  speed === 0 ? Area.blocked : Area.swamp + Math.max(1, Math.round(10 * speed));

/** The share of walking speed that is left in an area. */
export function paceIn(area: number): number {
  if (area === Area.water) return 0.55;
  return area > Area.swamp && area <= Area.swamp + 10 ? (area - Area.swamp) / 10 : 1;
}

/** Of a metre, when a path is chosen. */
export const costOf = (area: number): number =>
  area === Area.road ? 1 : GROUND_COST / paceIn(area);
