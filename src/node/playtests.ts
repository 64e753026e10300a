import {
  decodeText,
  ignoreProgress,
  inFile,
  InputError,
  placedIn,
  readText,
  stepOf,
  type OnProgress,
  type Registry,
} from '../core/base';
import { canSpawn, loadCollisionModels, type LoadDraco } from '../core/io/models';
import {
  findProjectRoot,
  levelPathOf,
  loadScripts,
  openProject,
  readNamedLevel,
  readPlaytest,
  type Project,
} from '../core/io/project';
import { finishedLevel, levelFormat, type Level } from '../core/model/level';
import type { Script } from '../core/model/nodes';
import { errorAt, placeIn, type Verdict } from '../core/model/playtests';
import { readRecordText } from '../core/records';
import { resolveScene } from '../core/scene/level';
import type { GameOptions } from '../runtime/game';
import { runPlaytest } from '../runtime/playtests/playtestRun';
import { corePath, disk } from './disk';

export interface PlaytestReport extends Verdict {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
  /** The last lines that scripts printed. */
  readonly printed: readonly string[];
}

const MAX_PRINTED = 20;
/** A project may have more levels than fit in memory. */
const KEPT_LEVELS = 4;

type Stage = Pick<GameOptions, 'level' | 'collisionModels'>;

/** What was read, and the warnings on the way, which each test that uses it prints. */
interface Read<T> {
  readonly value: T;
  readonly warnings: readonly string[];
}

interface Library extends Project {
  readonly scripts: ReadonlyMap<string, Script>;
}

async function readLibrary(root: string, registry?: Registry): Promise<Read<Library>> {
  const project = await openProject(disk, root, registry);
  const { files, catalog } = project;
  for (const problem of catalog.plugins?.problems ?? [])
    throw new InputError(problem.message, problem);
  const warnings: string[] = [];
  const scripts = await loadScripts(files, catalog, ({ message }) => warnings.push(message));
  return { value: { ...project, scripts }, warnings };
}

/** Runs play-tests one after another. It reads each project once, and a level once for all its tests. */
export class PlaytestRunner {
  private readonly libraries = new Map<string, Promise<Read<Library>>>();
  /** The one that was used last comes last. */
  private readonly stages = new Map<string, Read<Stage>>();

  constructor(
    private readonly registry?: Registry,
    private readonly loadDraco?: LoadDraco,
  ) {}

  /** A file that cannot be read, or whose level cannot, is a failure like any other. */
  async run(file: string, progress: OnProgress = ignoreProgress): Promise<PlaytestReport> {
    const printed: string[] = [];
    const print = (text: string): unknown => printed.push(text) > MAX_PRINTED && printed.shift();
    const told = <T>({ value, warnings }: Read<T>): T => (warnings.forEach(print), value);
    try {
      const text = await readText(disk, file);
      const playtest = inFile(file, () => readPlaytest(text));
      const library = told(await this.libraryOf(file));
      const { files, catalog, scripts } = library;
      const path = levelPathOf(playtest, catalog.config);
      const stage = await this.stageOf(library, path, async () => {
        const bytes = await files.read(path);
        if (!bytes) throw placedIn(file, errorAt(text, ['level'], `The project has no ${path}.`));
        return inFile(path, () => finishedLevel(readRecordText(levelFormat, decodeText(bytes))));
      });
      const openLevel = (name: string): Promise<Stage> =>
        this.stageOf(library, `named ${name}`, () =>
          readNamedLevel(files, catalog.config, name),
        ).then(told);
      const verdict = await runPlaytest(
        playtest,
        { ...told(stage), catalog, scripts, openLevel, observer: { printed: print } },
        stepOf(progress, 0, 1, `Playing ${file}`),
      );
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

  private async libraryOf(file: string): Promise<Read<Library>> {
    const root = await findProjectRoot(disk, corePath(file));
    if (!this.libraries.has(root)) this.libraries.set(root, readLibrary(root, this.registry));
    return this.libraries.get(root)!;
  }

  private async stageOf(
    library: Library,
    name: string,
    readLevel: () => Promise<Level>,
  ): Promise<Read<Stage>> {
    const { stages } = this;
    const key = `${library.root}\n${name}`;
    const stage = stages.get(key) ?? (await this.withModels(library, await readLevel()));
    stages.delete(key);
    stages.set(key, stage);
    if (stages.size > KEPT_LEVELS) stages.delete(stages.keys().next().value!);
    return stage;
  }

  private async withModels(
    { files, catalog, scripts }: Library,
    level: Level,
  ): Promise<Read<Stage>> {
    const warnings: string[] = [];
    const collisionModels = await loadCollisionModels(
      { files, loadDraco: this.loadDraco, warn: (message) => void warnings.push(message) },
      resolveScene(level, catalog),
      { spawns: canSpawn(scripts.values()) },
    );
    return { value: { level, collisionModels }, warnings };
  }
}

export const runPlaytestFile = (
  file: string,
  registry?: Registry,
  loadDraco?: LoadDraco,
): Promise<PlaytestReport> => new PlaytestRunner(registry, loadDraco).run(file);
