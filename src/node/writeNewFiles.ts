import * as fs from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { folderOf, InputError } from '../core/base';
import { causeOf, exists } from './disk';

async function assertFree(folder: string, path: string): Promise<void> {
  if (await exists(join(folder, path)))
    throw new InputError(
      'The file exists already, so nothing is unpacked. Choose an empty folder.',
      { file: join(folder, path) },
    );
  for (let above = folderOf(path); above !== ''; above = folderOf(above)) {
    const stats = await fs.lstat(join(folder, above)).catch(() => undefined);
    // A link would lead the files out of the folder.
    if (stats && !stats.isDirectory())
      throw new InputError(
        'This is a link or a file where a folder is needed, so nothing is unpacked.',
        { file: join(folder, above) },
      );
  }
}

/** Writes files below a folder: all of them, or none if one exists already or cannot be written. */
export async function writeNewFiles(
  folder: string,
  files: ReadonlyMap<string, Uint8Array>,
): Promise<void> {
  for (const path of files.keys()) await assertFree(folder, path);
  const made: string[] = [];
  for (const [path, bytes] of files) {
    const file = join(folder, path);
    try {
      const firstNewFolder = await fs.mkdir(dirname(file), { recursive: true });
      if (firstNewFolder) made.push(firstNewFolder);
      const handle = await fs.open(file, 'wx');
      made.push(file);
      await handle.writeFile(bytes).finally(() => handle.close());
    } catch (error) {
      for (const path of made.reverse()) await fs.rm(path, { recursive: true, force: true });
      throw new InputError(
        `The file cannot be written (${causeOf(error)}), so nothing is unpacked.`,
        { file },
      );
    }
  }
}
