import { scriptFormat } from '../../model/nodes/nodeDoc';
import { findFiles, readText, type Files } from '../../base/files';
import type { Variables } from '../../model/config/variables';
import { readRecordText } from '../../records/validate';
import { SCRIPT_SUFFIX } from '../../model/scripts/scriptFiles';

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
    // In NFC, as a name is typed, though the disk may store it in NFD.
    const name = path.slice(folder.length + 1, -SCRIPT_SUFFIX.length).normalize();
    return [name, Object.fromEntries(exposed)];
  });
  return Object.fromEntries(await Promise.all(scripts));
}
