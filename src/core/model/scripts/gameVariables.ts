import { own } from '../../records/json';
import type { Catalog } from '../catalog/catalog';

/** The names of the scripts that declare a game variable, sorted. The first gives it its default. */
export const scriptsSharing = ({ gameVariables = {} }: Catalog, variable: string): string[] =>
  Object.keys(gameVariables)
    .filter((script) => own(gameVariables[script], variable))
    .sort();
