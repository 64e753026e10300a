import type { Filter } from '../filters/filter';

export const doodadFilters: readonly Filter[] = [];
