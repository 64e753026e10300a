import { scriptFormat, type Script } from '../../model/nodes/nodeDoc';
import { findFiles, readText, type Files } from '../../base/files';
import type { Catalog } from '../../model/catalog/catalog';
import { readRecordText } from '../../records/validate';
import { SCRIPT_SUFFIX } from '../../model/scripts/scriptFiles';
import { nameWithin } from '../../base/paths';

type ScriptFacts = Pick<Catalog, 'scriptVariables' | 'scriptFunctions' | 'gameVariables'>;

/** What other files may use of each script in a folder. A broken script offers nothing. */
export async function scanScripts(files: Files, folder: string): Promise<ScriptFacts> {
  const scripts = await Promise.all(
    (await findFiles(files, folder, SCRIPT_SUFFIX)).map(async (path) => ({
      name: nameWithin(folder, path, SCRIPT_SUFFIX)!,
      script: readRecordText(scriptFormat, await readText(files, path).catch(() => '')).doc,
    })),
  );
  const each = <T>(
    pick: (script: Script) => (readonly [string, T])[],
  ): [string, Record<string, T>][] =>
    scripts.map(({ name, script }) => [name, Object.fromEntries(pick(script))]);
  const isFilled = ([, members]: [string, object]): boolean => Object.keys(members).length > 0;
  const exposed = each(({ variables }) =>
    variables.sorted().filter(([, { exposed, game }]) => exposed && !game),
  );
  const shared = each(({ variables }) => variables.sorted().filter(([, { game }]) => game)).filter(
    isFilled,
  );
  const functions = each(({ functions }) => functions.sorted()).filter(isFilled);
  // The catalog is baked, so what a project does not use stays out of it.
  return {
    scriptVariables: Object.fromEntries(exposed),
    ...(functions.length > 0 && { scriptFunctions: Object.fromEntries(functions) }),
    ...(shared.length > 0 && { gameVariables: Object.fromEntries(shared) }),
  };
}
