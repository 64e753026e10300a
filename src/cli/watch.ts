import { stat } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { USED_BY_LEVELS } from '../core/io/exporting';
import { findFiles, foldName, InputError, joinPath, spelledAsOnDisk } from '../core/base';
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
  const stamps = paths.map(async (path) => [foldName(path), await stampOf(path)] as const);
  return new Map(await Promise.all(stamps));
}

/** What made a bake fail may pass with no file changing, as when a game holds the baked file open. */
const [FIRST_RETRY_MS, LONGEST_RETRY_MS] = [1000, 30_000];

interface Failure {
  readonly message: string;
  readonly pause: number;
  readonly retryAt: number;
}

interface Watched {
  readonly stamp: string;
  /** Absent after a failure, when any file may hold the cure. */
  readonly dependencies?: readonly string[];
  readonly failure?: Failure;
}

/** Remembers what each level was last baked from. */
export class LevelWatch {
  private readonly watched = new Map<string, Watched>();

  constructor(
    private readonly bake: Bake,
    private readonly report: (error: InputError) => void = reportInputError,
  ) {}

  /** Bakes the levels that have changed, and those whose failed bake is due to be tried again. */
  async poll(files: readonly string[], now = Date.now()): Promise<void> {
    const projects = new Map<string, Map<string, string>>();
    for (const file of files) {
      const root = await rootOfFile(file);
      if (!projects.has(root)) projects.set(root, await stampsIn(root));
      // Taken before the bake, so that a change during it is seen next time.
      const [own, others] = [await stampOf(file), projects.get(root)!];
      const last = this.watched.get(file);
      // An asset may be any kind of file. One that is new here counts as changed at the next poll.
      for (const path of last?.dependencies?.filter((path) => !USED_BY_LEVELS.test(path)) ?? [])
        others.set(
          foldName(joinPath(root, path)),
          await stampOf(await spelledAsOnDisk(disk, root, path)),
        );
      const stampFor = (dependencies?: readonly string[]): string =>
        [
          own,
          ...(dependencies?.map((path) => others.get(foldName(joinPath(root, path)))) ?? others),
        ].join();
      const isUnchanged = last?.stamp === stampFor(last?.dependencies);
      const earlier = isUnchanged ? last.failure : undefined;
      if (isUnchanged && now < (earlier?.retryAt ?? Infinity)) continue;
      try {
        const dependencies = await this.bake(file);
        this.watched.set(file, { stamp: stampFor(dependencies), dependencies });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        if (error.message !== earlier?.message) this.report(error);
        const pause = earlier ? Math.min(2 * earlier.pause, LONGEST_RETRY_MS) : FIRST_RETRY_MS;
        const failure = { message: error.message, pause, retryAt: now + pause };
        this.watched.set(file, { stamp: stampFor(), failure });
      }
    }
  }
}

/** Bakes each level now, and again whenever it or a dependency changes. It never returns. */
export async function watchLevels(levels: () => Promise<string[]>, bake: Bake): Promise<never> {
  const watch = new LevelWatch(bake);
  for (let round = 0; ; round++) {
    const started = Date.now();
    await watch.poll(await levels().catch(() => []));
    if (round === 0) console.log('Watching for changes. Press Ctrl+C to stop.');
    // A large project is polled less often, so that watching it stays cheap.
    await setTimeout(Math.min(POLL_MS + 4 * (Date.now() - started), 8 * POLL_MS));
  }
}
