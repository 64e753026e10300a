import { scriptFormat } from '../../model/nodes/nodeDoc';
import { findFiles, readText, type Files } from '../../base/files';
import type { Variables } from '../../model/config/variables';
import { readRecordText } from '../../records/validate';
import { SCRIPT_SUFFIX } from '../../model/scripts/scriptFiles';
import { nameWithin } from '../../base/paths';

/** The exposed variables of each script in a folder, by the script's name. A broken script has none. */
export async function scanScripts(
  files: Files,
  folder: string,
): Promise<Record<string, Variables>> {
  const scripts = (await findFiles(files, folder, SCRIPT_SUFFIX)).map(async (path) => {
    const { variables } = readRecordText(
      scriptFormat,
      await readText(files, path).catch(() => ''),
    ).doc;
    const exposed = variables.sorted().filter(([, variable]) => variable.exposed);
    return [nameWithin(folder, path, SCRIPT_SUFFIX), Object.fromEntries(exposed)];
  });
  return Object.fromEntries(await Promise.all(scripts));
}
