import { relative } from 'node:path';
import { spelledAsOnDisk, withPlace, withSlashes, type Registry } from '../core/base';
import type { Sources } from '../core/io/exporting';
import { disk, exists } from '../node/disk';
import { checkFiles } from './checkFiles';
import { asLines } from './print';
import { rootOfFile } from './sources';

/** Those of a project's files that exist, from the working folder and as the disk spells them. */
export async function pathsOnDisk(file: string, paths: Iterable<string>): Promise<string[]> {
  const root = await rootOfFile(file);
  const found: string[] = [];
  for (const path of paths) {
    const spelled = await spelledAsOnDisk(disk, root, path);
    if (await exists(spelled)) found.push(withSlashes(relative('.', spelled)));
  }
  return found;
}

/** Prints the errors that `check` finds in a level and what it uses. They fail neither a bake nor an export. */
export async function printErrors(
  registry: Registry,
  { file, dependencies }: Sources,
): Promise<void> {
  const used = await pathsOnDisk(file, dependencies.keys());
  const lines = (await checkFiles([file, ...used], Infinity, registry))
    .flatMap(({ problems }) => problems)
    .filter(({ severity }) => severity === 'error')
    .map((problem) => withPlace(problem, `error: ${problem.message} [${problem.code}]`));
  if (lines.length > 0) console.error(asLines(lines));
}
