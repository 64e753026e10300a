import { inFile, InputError } from '../../base/errors';
import type { Files } from '../../base/files';
import { decodeText } from '../../base/text';
import type { ProjectConfig } from '../../model/config/config';
import { levelFormat, type Level } from '../../model/level/level';
import { finishedLevel } from '../../model/level/usable';
import { NAMED_FILES, pathOfName } from '../../model/references/namedFiles';
import { readRecordText } from '../../records/validate';

/** The level that Open Level names. Throws an `InputError` if it is missing or cannot be played. */
export async function readNamedLevel(
  files: Files,
  config: ProjectConfig,
  name: string,
): Promise<Level> {
  const path = pathOfName(config, NAMED_FILES.level, name);
  const bytes = path && (await files.read(path));
  if (!bytes) throw new InputError(`The project has no ${path ?? 'such level'}.`);
  return inFile(path, () => finishedLevel(readRecordText(levelFormat, decodeText(bytes))));
}
