import { decodeText, inFile, InputError, readText, type Registry } from '../core/base';
import { canSpawn, loadCollisionModels, type LoadDraco } from '../core/io/models';
import { levelPathOf, loadScripts, readNamedLevel, readPlaytest } from '../core/io/project';
import { finishedLevel, levelFormat, type Level } from '../core/model/level';
import { errorAt, placeIn, type Verdict } from '../core/model/playtests';
import { readRecordText } from '../core/records';
import { resolveScene } from '../core/scene/level';
import type { GameOptions } from '../runtime/game';
import { runPlaytest } from '../runtime/playtests/playtestRun';
import { disk } from './disk';
import { projectOfFile } from './recordFiles';

export interface PlaytestReport extends Verdict {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
  /** The last lines that scripts printed. */
  readonly printed: readonly string[];
}

const MAX_PRINTED = 20;

/** A file that cannot be read, or whose level cannot, is a failure like any other. */
export async function runPlaytestFile(
  file: string,
  registry?: Registry,
  loadDraco?: LoadDraco,
): Promise<PlaytestReport> {
  const printed: string[] = [];
  const print = (text: string): unknown => printed.push(text) > MAX_PRINTED && printed.shift();
  try {
    const text = await readText(disk, file);
    const playtest = inFile(file, () => readPlaytest(text));
    const { files, catalog } = await projectOfFile(file, registry);
    for (const problem of catalog.plugins?.problems ?? [])
      throw new InputError(problem.message, problem);
    const path = levelPathOf(playtest, catalog.config);
    const bytes = await files.read(path);
    const level = bytes
      ? inFile(path, () => finishedLevel(readRecordText(levelFormat, decodeText(bytes))))
      : inFile(file, () => {
          throw errorAt(text, ['level'], `The project has no ${path}.`);
        });
    const scripts = await loadScripts(files, catalog, ({ message }) => print(message));
    const withModels = async (
      level: Level,
    ): Promise<Pick<GameOptions, 'level' | 'collisionModels'>> => ({
      level,
      collisionModels: await loadCollisionModels(
        { files, loadDraco, warn: print },
        resolveScene(level, catalog),
        { spawns: canSpawn(scripts.values()) },
      ),
    });
    const verdict = await runPlaytest(playtest, {
      ...(await withModels(level)),
      catalog,
      scripts,
      openLevel: async (name) => withModels(await readNamedLevel(files, catalog.config, name)),
      observer: { printed: print },
    });
    return {
      file,
      ...verdict,
      ...(verdict.step !== undefined && placeIn(text, ['steps', verdict.step])),
      printed,
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const own = error.place.file === file;
    return {
      ...(own && error.place),
      file,
      passed: false,
      seconds: 0,
      message: own ? error.reason : error.message,
      printed,
    };
  }
}
