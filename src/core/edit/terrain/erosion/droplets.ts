import type { Raster } from '../../../model/heightfield/raster';

/** The weights of a drop's old direction and of the slope in its new direction. */
const [INERTIA, PULL] = [0.075, 0.75];
const LIFETIME = 48;
const EVAPORATION = 0.02;
const GRAVITY = 3;
const FRICTION = 0.15;
/** The share of its spare capacity that a drop picks up in one step. */
const PICKUP = 0.25;

/** How far from its start a drop may read or change a sample: a step of 1 for each age, and its kernel. */
export const REACH = LIFETIME + 3;

export interface Droplet {
  /** How much soil a drop can carry, for its speed and slope. */
  readonly capacity: number;
  /** The share of its excess soil that a drop lets fall in one step. */
  readonly deposit: number;
}

/**
 * Gives a way to let a drop run down from a point, taking soil where it speeds up and leaving it where
 * it slows down. Heights are in units of the spacing, and are changed in place. Only arithmetic and square
 * roots are used, which give the same bits on every machine.
 */
export function dropletOn(
  { values: heights, width, depth }: Raster<Float64Array>,
  { capacity, deposit }: Droplet,
): (x: number, z: number) => void {
  const heightAt = (x: number, z: number): number => {
    const at = (z | 0) * width + (x | 0);
    const u = x - (x | 0);
    const north = heights[at] + (heights[at + 1] - heights[at]) * u;
    const south = heights[at + width] + (heights[at + width + 1] - heights[at + width]) * u;
    return north + (south - north) * (z - (z | 0));
  };
  /** Spreads soil over the 3×3 samples around a point with a smooth kernel, which leaves no spikes. */
  const add = (x: number, z: number, soil: number): void => {
    const column = (x + 0.5) | 0;
    const row = (z + 0.5) | 0;
    const u = x - column;
    const v = z - row;
    const west = 0.5 * (0.5 - u) * (0.5 - u);
    const east = 0.5 * (0.5 + u) * (0.5 + u);
    for (let step = -1; step <= 1; step++) {
      const share = soil * (step === 0 ? 0.75 - v * v : 0.5 * (0.5 + step * v) * (0.5 + step * v));
      const at = (row + step) * width + column;
      heights[at - 1] += share * west;
      heights[at] += share * (1 - west - east);
      heights[at + 1] += share * east;
    }
  };
  const isInside = (x: number, z: number): boolean =>
    x >= 0.5 && z >= 0.5 && x < width - 1.5 && z < depth - 1.5;

  return (x, z) => {
    let dx = 0;
    let dz = 0;
    let speed = 0.5;
    let water = 1;
    let soil = 0;
    for (let age = 0; age < LIFETIME && isInside(x, z); age++) {
      const at = (z | 0) * width + (x | 0);
      const u = x - (x | 0);
      const v = z - (z | 0);
      const twist = heights[at + width + 1] - heights[at + width] - heights[at + 1] + heights[at];
      const slopeX = heights[at + 1] - heights[at] + twist * v;
      const slopeZ = heights[at + width] - heights[at] + twist * u;
      dx = dx * INERTIA - slopeX * PULL;
      dz = dz * INERTIA - slopeZ * PULL;
      const length = Math.sqrt(dx * dx + dz * dz);
      if (length < 1e-9) break;
      dx /= length;
      dz /= length;
      if (!isInside(x + dx, z + dz)) break;

      const fall = heightAt(x, z) - heightAt(x + dx, z + dz);
      const room = Math.min(fall, 1) * speed * water * capacity - soil;
      // Uphill it fills the hollow behind it, and downhill it never digs below the next step.
      const taken =
        fall < 0
          ? Math.max(fall, -soil)
          : room < 0
            ? room * deposit
            : Math.min(room * PICKUP, fall);
      add(x, z, -taken);
      soil += taken;
      speed = Math.min(Math.sqrt(Math.max(speed * speed * (1 - FRICTION) + fall * GRAVITY, 0)), 3);
      water *= 1 - EVAPORATION;
      x += dx;
      z += dz;
    }
  };
}
