import type { LoadDraco } from '../../io/models/readModel';
import { levelFormat, type Level } from '../../model/level/level';
import { foldersOf } from '../../model/config/config';
import { findFiles, hasFile, readText } from '../../base/files';
import type { Project } from '../../io/project/project';
import type { Doc } from '../../records/change';
import type { RecordFormat } from '../../records/format';
import { RecoveredText } from '../../records/recovery/recoveredText';
import type { TileCache } from '../../scene/navigation/buildTile';
import { eventUsesIn, type EventUse } from './events';
import { kindOfFile } from './fileKinds';

/**
 * What rules need from the rest of the project. Rules cannot wait, so a question is answered with
 * `undefined` at first; `answered` waits for what was asked for, and runs the rules again.
 */
export class ProjectContext {
  private readonly answers = new Map<string, unknown>();
  private readonly wanted = new Map<string, Promise<unknown>>();

  constructor(
    readonly project: Project,
    /** Without it, a compressed model counts as a stand-in. */
    readonly loadDraco: LoadDraco = () => Promise.reject(new Error('There is no Draco decoder.')),
    /** For a host that does not live from one check to the next. */
    readonly tileCache?: TileCache,
  ) {}

  hasFile(path: string): boolean | undefined {
    return this.ask(`file ${path}`, false, () => hasFile(this.project.files, path));
  }

  /** `null` if it cannot be read. */
  level(path: string): Level | null | undefined {
    return this.ask<Level | null>(`level ${path}`, null, () => this.read(levelFormat, path));
  }

  /** The events that the project's scripts and play-tests send and receive. */
  events(): readonly (EventUse & { readonly file: string })[] | undefined {
    return this.ask('events', [], async () => {
      const { files, catalog } = this.project;
      const { scripts, tests } = foldersOf(catalog.config);
      const paths = [
        ...(await findFiles(files, scripts, '.script.json')),
        ...(await findFiles(files, tests, '.playtest.json')),
      ];
      const uses = paths.map(async (file) => {
        const kind = kindOfFile(file)!;
        const doc = await this.read(kind.format, file).catch(() => kind.format.empty);
        return eventUsesIn(kind, doc).map((use) => ({ ...use, file }));
      });
      return (await Promise.all(uses)).flat();
    });
  }

  /** Runs `ask` again until all that it wants to know has been read. */
  async answered<T>(ask: () => T): Promise<T> {
    for (;;) {
      const result = ask();
      if (this.wanted.size === 0) return result;
      await Promise.all(this.wanted.values());
    }
  }

  /** The result of `load`, which is called once for a key. */
  ask<T>(key: string, ifUnreadable: T, load: () => Promise<T>): T | undefined {
    if (!this.answers.has(key) && !this.wanted.has(key)) {
      const answer = (value: T): void => {
        this.answers.set(key, value);
        this.wanted.delete(key);
      };
      this.wanted.set(
        key,
        load().then(answer, () => answer(ifUnreadable)),
      );
    }
    return this.answers.get(key) as T | undefined;
  }

  private async read<D extends Doc>(format: RecordFormat<D>, path: string): Promise<D> {
    return new RecoveredText(format, await readText(this.project.files, path)).doc;
  }
}
