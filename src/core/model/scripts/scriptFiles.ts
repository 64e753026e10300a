import type { Catalog } from '../catalog/catalog';
import { foldersOf } from '../config/config';
import { foldName, joinPath } from '../../base/paths';

export const SCRIPT_SUFFIX = '.script.json';

/** Relative to the project's root. */
export const scriptPath = ({ config }: Pick<Catalog, 'config'>, name: string): string =>
  joinPath(foldersOf(config).scripts, name + SCRIPT_SUFFIX);

/** The name by which levels know a script file, if it is in the scripts folder. */
export function scriptNameOf(
  { config }: Pick<Catalog, 'config'>,
  path: string,
): string | undefined {
  const folder = foldName(`${foldersOf(config).scripts}/`);
  const isScript = foldName(path).startsWith(folder) && path.toLowerCase().endsWith(SCRIPT_SUFFIX);
  return isScript ? path.normalize().slice(folder.length, -SCRIPT_SUFFIX.length) : undefined;
}
