import { scatter } from '../edit/filters/scatter';
import { generateFilter } from '../edit/generators/filters';
import { cavity } from '../edit/filters/cavity';
import { cliffs } from '../edit/filters/cliffs';
import { erode } from '../edit/filters/erode';
import { fillBasins } from '../edit/filters/fillBasins';
import { fillWater } from '../edit/filters/fillWater';
import type { Filter } from '../edit/filters/filter';
import { image } from '../io/heightmaps/imageFilter';
import { splat } from '../io/heightmaps/splatFilter';
import { noise } from '../edit/filters/noise';
import { paint } from '../edit/filters/paint';
import { resize } from '../edit/filters/resize';
import { smooth } from '../edit/filters/smooth';
import { terrace } from '../edit/filters/terrace';
import { thermalErode } from '../edit/filters/thermalErode';
import { registryList } from '../base/registry';

export const filters = registryList<Filter>('filters', ({ id }) => id, [
  noise,
  smooth,
  terrace,
  erode,
  thermalErode,
  fillBasins,
  fillWater,
  cliffs,
  cavity,
  paint,
  image,
  splat,
  resize,
  generateFilter,
  scatter,
]);
