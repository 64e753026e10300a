import { hasFile, type Files } from '../../base/files';
import { folderOf, joinPath, resolveWithin } from '../../base/paths';

const USUAL_ROOTS = ['', 'Data', 'bin/Data'];

/** The folder that a resource's path is relative to: the nearest at or above `from` that has it. */
export async function resourceRoot(
  files: Files,
  from: string,
  written: string,
): Promise<string | undefined> {
  for (let folder = from; ; folder = folderOf(folder)) {
    for (const root of USUAL_ROOTS.map((usual) => joinPath(folder, usual))) {
      const path = resolveWithin(root, written);
      if (path !== undefined && (await hasFile(files, path))) return root;
    }
    if (folder === '') return undefined;
  }
}

/** The project path of a resource, if it exists. */
export async function findResource(
  files: Files,
  from: string,
  written: string,
): Promise<string | undefined> {
  const root = written === '' ? undefined : await resourceRoot(files, from, written);
  return root === undefined ? undefined : resolveWithin(root, written);
}
