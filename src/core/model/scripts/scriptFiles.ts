import type { Catalog } from '../catalog/catalog';
import { foldersOf } from '../config/config';
import { nameWithin } from '../../base/paths';
import { NAMED_FILES, uncheckedPathOf } from '../references/namedFiles';

export const SCRIPT_SUFFIX = '.script.json';

/** Relative to the project's root. */
export const scriptPath = ({ config }: Pick<Catalog, 'config'>, name: string): string =>
  uncheckedPathOf(config, NAMED_FILES.script, name);

/** The name by which levels know a script file, if it is in the scripts folder. */
export function scriptNameOf(
  { config }: Pick<Catalog, 'config'>,
  path: string,
): string | undefined {
  return nameWithin(foldersOf(config).scripts, path, SCRIPT_SUFFIX);
}
