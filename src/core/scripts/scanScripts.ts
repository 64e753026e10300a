import { findFiles, type Files } from '../project/files';
import type { Variables } from '../project/variables';

const SUFFIX = '.script.json';

/** The exposed variables of each script in a folder, by the script's name. */
export async function scanScripts(
  files: Files,
  folder: string,
): Promise<Record<string, Variables>> {
  const paths = await findFiles(files, folder, SUFFIX);
  return Object.fromEntries(
    paths.map((path) => [path.slice(folder.length + 1, -SUFFIX.length), {}]),
  );
}
