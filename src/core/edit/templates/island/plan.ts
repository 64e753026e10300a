import { lerp } from '../../../base/math/scalar';
import type { TemplateOptions } from '../template';

/**
 * The island is planned on a map from -1 to 1, with north at -1. Its heights are in the same unit,
 * so it has the same shape at any size. The seed varies the coast and the hills, but not this plan.
 */
export type MapPoint = readonly [u: number, v: number];

export const RANGE = {
  from: [-0.42, -0.27],
  to: [0.16, -0.46],
  reach: 0.44,
  height: 0.31,
} as const;
export const LAKE = { centre: [-0.12, 0.1], radius: 0.12, level: 0.05, depth: 0.016 } as const;
export const HILL = { centre: [0.37, 0.12], reach: 0.3, top: 0.075, height: 0.115 } as const;

/** The river runs south from the lake, so this gives its u for any v. */
export function riverAt(v: number): number {
  const run = v - LAKE.centre[1];
  return LAKE.centre[0] - 0.1 * run + 0.16 * run * Math.sin(run * 17);
}

/** From the shore, past the lake and around the hill to its top. */
export const ROAD: readonly MapPoint[] = [
  [0.17, 0.6],
  [0.22, 0.51],
  [0.2, 0.42],
  [0.13, 0.34],
  [0.09, 0.24],
  [0.11, 0.13],
  [0.17, 0.03],
  [0.26, -0.04],
  [0.37, -0.06],
  [0.47, -0.02],
  [0.53, 0.08],
  [0.51, 0.19],
  [0.43, 0.25],
  [0.37, 0.21],
  [0.37, 0.14],
];

/** On fewer metres than this, trees and roads would not fit. */
const SMALLEST_EXTENT = 128;

/** Converts between the map, samples and metres. */
export class IslandScale {
  readonly spacing: number;
  /** The metres in one unit of the map. */
  readonly unit: number;

  constructor(readonly size: number) {
    this.spacing = Math.max(1, SMALLEST_EXTENT / (size - 1));
    this.unit = ((size - 1) * this.spacing) / 2;
  }

  /** The u of a column, or the v of a row. */
  onMap(sample: number): number {
    return lerp(-1, 1, sample / (this.size - 1));
  }

  /** To the decimetre, which keeps the text short. */
  inMetres([u, v]: MapPoint): [x: number, z: number] {
    return [Math.round((u + 1) * this.unit * 10) / 10, Math.round((v + 1) * this.unit * 10) / 10];
  }
}

/** The x and z of the places that every island has, for building on it. Trees keep off them. */
export function islandSites({ size }: Pick<TemplateOptions, 'size'>): {
  start: [number, number];
  hilltop: [number, number];
  /** The radius of the level ground on the hill, in metres. */
  hilltopRadius: number;
  lake: [number, number];
} {
  const scale = new IslandScale(size);
  return {
    start: scale.inMetres(ROAD[0]),
    hilltop: scale.inMetres(HILL.centre),
    hilltopRadius: HILL.top * scale.unit,
    lake: scale.inMetres(LAKE.centre),
  };
}
