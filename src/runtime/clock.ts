/** Seconds per tick. A fixed step makes the same input give the same run. */
export const STEP = 1 / 60;

/** At least one, so that what waits always ends in a later tick. */
export const ticksIn = (seconds: number): number => Math.max(1, Math.round(seconds / STEP));
