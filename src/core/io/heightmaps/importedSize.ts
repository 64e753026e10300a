import { CHUNK_SIDE, encodeChunk } from '../../model/terrain/chunkCodec';
import { interpolate, rasterOf, type Raster, type Size } from '../../model/heightfield/raster';
import { chunkCount } from '../../model/heightfield/textSize';

/** The size of an image with `samples` along its longer side. `scale` is its pixels per sample. */
export function importedSize({ width, depth }: Size, samples?: number): Size & { scale: number } {
  const longer = Math.max(width, depth);
  const scale = (longer - 1) / ((samples ?? longer) - 1);
  const side = (pixels: number): number => Math.max(2, Math.round((pixels - 1) / scale) + 1);
  return { width: side(width), depth: side(depth), scale };
}

const PROBES_ACROSS = 8;
/** For each chunk of heights: its id, a chunk of dry water and an empty cell of doodads. */
const OVERHEAD = 65;

/** About how many bytes an image's level would take, from packing a few chunks spread over it. */
export function importedBytes(image: Raster, samples?: number): number {
  const { scale, ...size } = importedSize(image, samples);
  const start = (probe: number, side: number): number =>
    Math.floor(((probe + 0.5) / PROBES_ACROSS) * Math.max(side - CHUNK_SIDE, 0));
  let bytes = 0;
  for (let probe = 0; probe < PROBES_ACROSS ** 2; probe++) {
    const west = start(probe % PROBES_ACROSS, size.width);
    const north = start(Math.floor(probe / PROBES_ACROSS), size.depth);
    const { values } = rasterOf({ width: CHUNK_SIDE, depth: CHUNK_SIDE }, (column, row) =>
      Math.round(interpolate(image, (west + column) * scale, (north + row) * scale)),
    );
    bytes += encodeChunk(Int32Array.from(values)).length + OVERHEAD;
  }
  return (bytes / PROBES_ACROSS ** 2) * chunkCount(size);
}
