import type { Catalog } from '../catalog/catalog';
import { foldersOf } from '../config/config';
import { joinPath } from '../../base/paths';

export const SCRIPT_SUFFIX = '.script.json';

/** Relative to the project's root. */
export const scriptPath = ({ config }: Pick<Catalog, 'config'>, name: string): string =>
  joinPath(foldersOf(config).scripts, name + SCRIPT_SUFFIX);

/** The name by which levels know a script file, if it is in the scripts folder. */
export function scriptNameOf(
  { config }: Pick<Catalog, 'config'>,
  path: string,
): string | undefined {
  const folder = `${foldersOf(config).scripts}/`.toLowerCase();
  const isScript =
    path.toLowerCase().startsWith(folder) && path.toLowerCase().endsWith(SCRIPT_SUFFIX);
  return isScript ? path.slice(folder.length, -SCRIPT_SUFFIX.length) : undefined;
}
