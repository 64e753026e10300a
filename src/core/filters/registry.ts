import { scatter } from '../doodads/scatter';
import { generateFilter } from '../generators/filters';
import { cavity } from './cavity';
import { cliffs } from './cliffs';
import { erode } from './erode';
import { fillBasins } from './fillBasins';
import { fillWater } from './fillWater';
import type { Filter } from './filter';
import { image } from './image';
import { noise } from './noise';
import { paint } from './paint';
import { resize } from './resize';
import { smooth } from './smooth';
import { terrace } from './terrace';
import { thermalErode } from './thermalErode';

export const filters: readonly Filter[] = [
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
  resize,
  generateFilter,
  scatter,
];

export const findFilter = (id: string): Filter | undefined =>
  filters.find((filter) => filter.id === id);
