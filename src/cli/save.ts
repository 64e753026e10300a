import { InputError, MAX_EDITOR_BYTES, MAX_FILE_BYTES, megabytes } from '../core/base';
import type { Save } from '../node/editFile';
import { warnAbout } from './print';

/** Writes a level, unless it could not be read again, and warns if VS Code could not edit it. */
export async function saveLevelText(file: string, text: string, save: Save): Promise<void> {
  const bytes = Buffer.byteLength(text);
  const size = megabytes(bytes);
  if (bytes > MAX_FILE_BYTES) {
    throw new InputError(
      `The level would take ${size}, and the limit is ${megabytes(MAX_FILE_BYTES)}. Choose a smaller size.`,
      { file },
    );
  }
  await save(text);
  if (bytes > MAX_EDITOR_BYTES) {
    warnAbout(file, [
      `At ${size}, this level is past the ${megabytes(MAX_EDITOR_BYTES)} that VS Code can edit.`,
    ]);
  }
}
