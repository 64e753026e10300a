import { ignoreProgress, stepOf } from '../../../base/progress';
import type { Environment } from '../../../model/level/environment';
import { emptyLevel, withRootRecord, type Level } from '../../../model/level/level';
import { writeHeights, writePaintedWater } from '../../../model/heightfield/heights';
import { withTerrain } from '../../terrain/addTerrain';
import { withPlayerStart, type Template, type TemplateOptions } from '../template';
import { withRiver, withRoad } from './courses';
import { ROAD_LAYER, survey, withGroundCover, withPlants } from './cover';
import { shapeLand } from './land';
import { IslandScale, islandSites } from './plan';

/** An afternoon sun, low enough to bring out the gullies. */
const afternoon = ({ unit }: IslandScale): Environment => ({
  frontBrightness: 3.1,
  frontElevation: 33,
  frontAzimuth: 245,
  skyTop: '#2f78d6',
  fogDistance: Math.round(unit * 1.5),
  fogAttenuation: Number((8 / unit).toFixed(3)),
});

/** An eroded island with a lake, a river, a road and forests. `islandSites` says where to build. */
export function islandLevel({ size, seed, progress = ignoreProgress }: TemplateOptions): Level {
  const scale = new IslandScale(size);
  const { heights, water, mouth } = shapeLand(
    scale,
    seed,
    stepOf(progress, 0, 0.5, 'Shaping the land'),
  );
  progress(0.5, 'Painting the land');
  const terrain = withTerrain(emptyLevel, { width: size, depth: size, spacing: scale.spacing });
  const land = writePaintedWater(writeHeights(terrain, heights), water);
  const watered = withRiver(land, scale, mouth);
  const surveyed = survey(watered, scale, seed);
  const painted = withRoad(withGroundCover(watered, scale, surveyed, seed), scale, ROAD_LAYER);
  progress(0.8, 'Planting forests');
  const planted = withPlants(painted, scale, surveyed, seed);
  const lit = withRootRecord(planted, 'environment', afternoon(scale));
  return withPlayerStart(lit, ...islandSites({ size }).start);
}

export const island: Template = {
  id: 'island',
  description: 'An eroded island with a lake, a river, a road and forests',
  usualSize: 513,
  bytesPerSample: 5,
  create: islandLevel,
};
