import type { Filter } from '../filters/filter';

export const generatorFilters: readonly Filter[] = [];
