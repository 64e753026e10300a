import type { Level } from '../../model/level/level';
import { gridOf, type Region } from '../../model/heightfield/grid';
import { courseIndexOf } from './courseIndex';
import { chunkKeyAt } from './stretchIndex';
import { lengthOf } from '../../base/math/plane';
import { stationOf, type Station } from './curve';
import { graphsOf, type Link } from './graphs';
import { riverKind } from '../../model/graphs/kinds';
import { forShapedSamples } from './shapedChunk';
import { insetInStretch, type Stretch } from './stretch';

/** A tree at the very edge would hang over the way. The verge stays within the shoulder. */
const vergeOf = ({ from }: Stretch): number => Math.min(0.4 * from.halfWidth, 2);
/** Stored heights are rounded. */
const LEVEL_ENOUGH = 0.02;

/** The stretches of road and river that may reach a point. */
export function stretchesNear(level: Level, x: number, z: number): readonly Stretch[] {
  const { byChunk } = courseIndexOf(level);
  return (byChunk.size > 0 && byChunk.get(chunkKeyAt(gridOf(level), x, z))) || [];
}

/** Whether a doodad here is in the way of a road or river, and so is left out. */
export const clearedAt = (level: Level, x: number, z: number): boolean =>
  stretchesNear(level, x, z).some((stretch) => insetInStretch(stretch, x, z) > -vergeOf(stretch));

/** Whether a point of the map lies under the deck of a bridge. */
export const isBridgedAt = (level: Level, x: number, z: number): boolean =>
  stretchesNear(level, x, z).some((stretch) => stretch.isSpan && insetInStretch(stretch, x, z) > 0);

/** The height of a bridge's deck over a point of the map, if there is one. */
export function deckHeight(level: Level, x: number, z: number): number | undefined {
  if (!isBridgedAt(level, x, z)) return undefined;
  const away = (station: Station): number => lengthOf(station.x - x, station.z - z);
  return [...courseIndexOf(level).spans]
    .flatMap(([, spans]) => spans.flatMap(({ stations }) => stations))
    .reduce((nearest, station) => (away(station) < away(nearest) ? station : nearest)).y;
}

/** How much of a layer the roads paint, from 0 to 255, for a region, row by row. */
export function readRoadPaint(
  level: Level,
  layerId: string,
  region: Region = gridOf(level)!,
): Uint8Array {
  const weights = new Uint8Array(region.width * region.depth);
  forShapedSamples(
    level,
    region,
    ({ paint }) => paint.get(layerId),
    (weight, index) => (weights[index] = weight),
  );
  return weights;
}

/** How far a river's surface climbs along a link, in metres. It is 0 where it falls or is level. */
export function riseOf(level: Level, link: Link): number {
  if (link.some((id) => level.graphNodes.get(id)!.kind !== riverKind.kind)) return 0;
  const rise = stationOf(level, link[1]).y - stationOf(level, link[0]).y;
  return rise > LEVEL_ENOUGH ? rise : 0;
}

export const uphillRiverLinks = (level: Level): Link[] =>
  graphsOf(level)
    .filter(({ kind }) => kind === riverKind.kind)
    .flatMap(({ links }) => links.filter((link) => riseOf(level, link) > 0));
