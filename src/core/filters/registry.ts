import { doodadFilters } from '../doodads/filters';
import { generatorFilters } from '../generators/filters';
import type { Filter } from './filter';

export const filters: readonly Filter[] = [...generatorFilters, ...doodadFilters];
