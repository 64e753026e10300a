import { stat } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { USED_BY_LEVELS } from '../core/io/exporting';
import { findFiles, joinPath } from '../core/base';
import { disk } from '../node/disk';
import { reportInputError } from './print';
import { rootOfFile } from './sources';

/** Bakes a level, and gives the files that it depends on, relative to its project. */
export type Bake = (file: string) => Promise<readonly string[]>;

/** Polling sees what watchers miss: linked folders, network drives, and files replaced by a checkout. */
const POLL_MS = 250;

const stampOf = (path: string): Promise<string> =>
  stat(path).then(
    ({ ctimeMs, size, ino }) => `${ctimeMs} ${size} ${ino}`,
    () => 'absent',
  );

/** Dependencies match in any letter case, so what is on the disk is found by listing it. */
async function stampsIn(root: string): Promise<Map<string, string>> {
  const paths = await findFiles(disk, root, USED_BY_LEVELS);
  const stamps = paths.map(async (path) => [path.toLowerCase(), await stampOf(path)] as const);
  return new Map(await Promise.all(stamps));
}

interface Watched {
  readonly stamp: string;
  /** Absent after a failure, when any file may hold the cure. */
  readonly dependencies?: readonly string[];
}

/** Bakes each level now, and again whenever it or a dependency changes. It never returns. */
export async function watchLevels(levels: () => Promise<string[]>, bake: Bake): Promise<never> {
  const watched = new Map<string, Watched>();
  for (let round = 0; ; round++) {
    const started = Date.now();
    const projects = new Map<string, Map<string, string>>();
    for (const file of await levels().catch(() => [])) {
      const root = await rootOfFile(file);
      if (!projects.has(root)) projects.set(root, await stampsIn(root));
      // Taken before the bake, so that a change during it is seen next time.
      const [own, others] = [await stampOf(file), projects.get(root)!];
      const stampFor = (dependencies?: readonly string[]): string =>
        [
          own,
          ...(dependencies?.map((path) => others.get(joinPath(root, path).toLowerCase())) ??
            others),
        ].join();
      const last = watched.get(file);
      if (last && last.stamp === stampFor(last.dependencies)) continue;
      const dependencies = await bake(file).catch(reportInputError);
      watched.set(file, { stamp: stampFor(dependencies), dependencies });
    }
    if (round === 0) console.log('Watching for changes. Press Ctrl+C to stop.');
    // A large project is polled less often, so that watching it stays cheap.
    await setTimeout(Math.min(POLL_MS + 4 * (Date.now() - started), 8 * POLL_MS));
  }
}
