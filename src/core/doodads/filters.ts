import type { Filter } from '../filters/filter';
import { scatter } from './scatter';

export const doodadFilters: readonly Filter[] = [scatter];
