import type { Raster, Size } from '../../model/heightfield/raster';
import { fillVoids } from './fillVoids';
import type { Heightmap } from './heightmap';

/** The height between samples, from those around it that are no voids. */
export function heightAt({ at, width, depth }: Heightmap, column: number, row: number): number {
  const west = Math.min(Math.floor(column), width - 2);
  const north = Math.min(Math.floor(row), depth - 2);
  const u = Math.min(column - west, 1);
  const v = Math.min(row - north, 1);
  let sum = 0;
  let weights = 0;
  for (let corner = 0; corner < 4; corner++) {
    const weight = (corner & 1 ? u : 1 - u) * (corner & 2 ? v : 1 - v);
    const value = weight > 0 ? at((north + (corner >> 1)) * width + west + (corner & 1)) : NaN;
    if (Number.isNaN(value)) continue;
    sum += value * weight;
    weights += weight;
  }
  return sum / weights;
}

/** A heightmap's values in any size, corner on corner, with the voids filled. */
export function resampled(
  heightmap: Heightmap,
  { width, depth }: Size = heightmap,
): Raster<Float32Array> {
  const values = new Float32Array(width * depth);
  const across = (heightmap.width - 1) / (width - 1);
  const along = (heightmap.depth - 1) / (depth - 1);
  if (across === 1 && along === 1) {
    for (let index = 0; index < values.length; index++) values[index] = heightmap.at(index);
  } else {
    for (let row = 0, index = 0; row < depth; row++)
      for (let column = 0; column < width; column++)
        values[index++] = heightAt(heightmap, column * across, row * along);
  }
  const raster = { width, depth, values };
  if (heightmap.voids > 0) fillVoids(raster, heightmap.extent[0]);
  return raster;
}

/** A summit that falls between the new samples would lose its surveyed height, so the nearest takes it. */
export function keepExtremes(
  heightmap: Heightmap,
  { values, width, depth }: Raster<Float32Array>,
): void {
  heightmap.extremes.forEach((index, which) => {
    const column = ((index % heightmap.width) * (width - 1)) / (heightmap.width - 1);
    const row = (Math.floor(index / heightmap.width) * (depth - 1)) / (heightmap.depth - 1);
    values[Math.round(row) * width + Math.round(column)] = heightmap.extent[which];
  });
}
