import { inFile, InputError } from '../../base/errors';
import { scriptFormat, type Script } from '../../model/nodes/nodeDoc';
import type { Catalog } from '../../model/catalog/catalog';
import { readText, type Files } from '../../base/files';
import type { Validator } from '../../records/parsedText';
import { RecordText } from '../../records/recordText';
import { validatorFor } from '../../records/validate';
import { scriptPath } from '../../model/scripts/scriptFiles';

async function loadScript(
  files: Files,
  catalog: Catalog,
  name: string,
  validate: Validator,
): Promise<Script> {
  const file = scriptPath(catalog, name);
  const text = await readText(files, file);
  const script = inFile(file, () => new RecordText(scriptFormat, text, validate).assertSound().doc);
  if (script.conflicts.size > 0)
    throw new InputError('The script has merge conflicts that are not resolved.', { file });
  return script;
}

/** A project's scripts, by name. A broken one is thrown or, given `onBroken`, reported and left out. */
export async function loadScripts(
  files: Files,
  catalog: Catalog,
  onBroken?: (error: InputError) => void,
  validate = validatorFor(scriptFormat),
): Promise<Map<string, Script>> {
  const scripts = new Map<string, Script>();
  for (const name of Object.keys(catalog.scriptVariables)) {
    try {
      scripts.set(name, await loadScript(files, catalog, name, validate));
    } catch (error) {
      if (!onBroken || !(error instanceof InputError)) throw error;
      onBroken(error);
    }
  }
  return scripts;
}
