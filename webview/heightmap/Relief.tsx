import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import {
  planImport,
  resampled,
  type Heightmap,
  type HeightmapOptions,
} from '../../src/core/io/heightmaps';
import { clamp, lerp } from '../../src/core/base';

/** From the lowest ground to the highest. */
const TINTS = [
  [86, 132, 82],
  [160, 178, 108],
  [190, 162, 120],
  [244, 242, 238],
];

/** Lit from the north-west, as maps are. */
function shade(heightmap: Heightmap, options: HeightmapOptions, side: number): ImageData {
  const samples = Math.min(options.samples ?? Math.max(heightmap.width, heightmap.depth), side);
  const { terrain, toSample } = planImport(heightmap, { ...options, samples });
  const { values, width, depth } = resampled(heightmap, terrain);
  const steepness = ((toSample(1) - toSample(0)) * terrain.heightStep) / terrain.spacing;
  const [low, high] = heightmap.extent;
  const picture = new ImageData(width, depth);
  for (let at = 0; at < values.length; at++) {
    const dx = (values[at] - values[at % width > 0 ? at - 1 : at]) * steepness;
    const dz = (values[at] - values[at >= width ? at - width : at]) * steepness;
    const light = 0.35 + (0.9 * Math.max(0.5 * (dx + dz) + 0.7, 0)) / Math.hypot(dx, 1, dz);
    const place = clamp((values[at] - low) / (high - low) || 0, 0, 0.999) * (TINTS.length - 1);
    const [below, above] = TINTS.slice(Math.floor(place));
    for (let channel = 0; channel < 3; channel++)
      picture.data[at * 4 + channel] = lerp(below[channel], above[channel], place % 1) * light;
    picture.data[at * 4 + 3] = 255;
  }
  return picture;
}

/** A shaded map of a heightmap. A wrong guess at its format shows as noise or stripes. */
export function Relief({
  heightmap,
  options = {},
  side,
}: {
  heightmap: Heightmap;
  options?: HeightmapOptions; /** The most pixels along its longer side. */
  side: number;
}): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const picture = shade(heightmap, options, side);
    Object.assign(canvas.current!, { width: picture.width, height: picture.height });
    canvas.current!.getContext('2d')!.putImageData(picture, 0, 0);
  }, [heightmap, side, options.spacing, options.samples, options.heightRange]);
  return <canvas ref={canvas} role="img" aria-label="Preview of the terrain" />;
}
