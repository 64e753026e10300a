import { extensionOf, folderOf, inFile, InputError, resolveWithin } from '../../core/base';
import type { PluginModule, PluginProblem, ProjectPlugins } from '../../core/model/catalog';
import { CONFIG_FILE } from '../../core/model/config';
import { readJson } from '../../core/records';
import { GLOBALS, PUBLIC_ENTRY, problemOf } from './evaluate';
import { instrument, type Instrumented } from './instrument';
import { SCRIPT_NAME } from './watchdog';

/** Reads a file of the project, or gives `undefined` if there is none. */
export type ReadSource = (path: string) => Promise<string | undefined>;

const SOURCE_FILE = /\.(m?[jt]s|json)$/i;
const LINE_END = /\r\n|[\n\r\u2028\u2029]/;

/** The files that an import may mean, as TypeScript looks for them. */
const candidatesFor = (path: string): string[] =>
  SOURCE_FILE.test(path)
    ? [path.replace(/\.(m?)js$/i, '.$1ts'), path]
    : ['.ts', '.js', '/index.ts', '/index.js'].map((suffix) => path + suffix);

function jsonModule(file: string, source: string): Instrumented {
  const json = JSON.stringify(inFile(file, () => readJson(source)));
  return { code: `module.exports = JSON.parse(${JSON.stringify(json)});`, imports: [] };
}

/** Gathers plug-ins and the files that they import into one script. */
class Bundle {
  readonly modules: PluginModule[] = [];
  private readonly functions: string[] = [];

  constructor(
    private readonly read: ReadSource,
    private readonly isBuiltIn: (name: string) => boolean,
  ) {}

  get text(): string {
    return `[\n${this.functions.join(',\n')}]\n//# sourceURL=${SCRIPT_NAME}\n`;
  }

  /** Gives the plug-in's index. If it throws, nothing has been added. */
  async addPlugin(written: string): Promise<number> {
    const { length } = this.modules;
    const file = resolveWithin('', written);
    try {
      if (file === undefined || !SOURCE_FILE.test(file) || (await this.read(file)) === undefined)
        throw new InputError(
          `The project has no TypeScript file "${written}" to run as a plug-in.`,
          {
            file: CONFIG_FILE,
          },
        );
      return await this.add(file);
    } catch (error) {
      this.modules.length = this.functions.length = length;
      throw error;
    }
  }

  private async add(file: string): Promise<number> {
    const known = this.modules.findIndex((module) => module.file === file);
    if (known >= 0) return known;
    const source = (await this.read(file))!;
    const firstLine = (this.modules.at(-1)?.lastLine ?? 0) + 2;
    const { code, imports } =
      extensionOf(file) === '.json'
        ? jsonModule(file, source)
        : instrument(file, source, firstLine);
    const lastLine = firstLine + code.split(LINE_END).length - 1;
    const indices: Record<string, number> = {};
    const index = this.modules.push({ file, firstLine, lastLine, imports: indices }) - 1;
    // The inner function lets the module declare a name such as `console` for itself.
    this.functions.push(`function ({ ${GLOBALS.join(', ')} }) { (() => {${code}\n})(); }`);
    for (const { name, line } of imports) {
      if (name === PUBLIC_ENTRY || this.isBuiltIn(name)) continue;
      indices[name] = await this.add(await this.find(name, { file, line }));
    }
    return index;
  }

  private async find(name: string, place: { file: string; line: number }): Promise<string> {
    if (!name.startsWith('.'))
      throw new InputError(
        `"${name}" cannot be imported. A plug-in imports "${PUBLIC_ENTRY}", files of its project, and Node's own modules.`,
        place,
      );
    const path = resolveWithin(folderOf(place.file), name);
    if (path === undefined) throw new InputError(`"${name}" is outside the project.`, place);
    for (const candidate of candidatesFor(path))
      if ((await this.read(candidate)) !== undefined) return candidate;
    throw new InputError(`There is no file "${name}" to import.`, place);
  }
}

/** Runs none of their code. A plug-in that does not compile is a problem, and does not hide the others. */
export async function compilePlugins(
  listed: readonly string[],
  read: ReadSource,
  isBuiltIn: (name: string) => boolean,
): Promise<Pick<ProjectPlugins, 'script' | 'problems'>> {
  const bundle = new Bundle(read, isBuiltIn);
  const entries = new Set<number>();
  const problems: PluginProblem[] = [];
  for (const file of listed) {
    try {
      entries.add(await bundle.addPlugin(file));
    } catch (error) {
      problems.push(problemOf(error, file));
    }
  }
  return {
    script: { text: bundle.text, modules: bundle.modules, entries: [...entries] },
    problems,
  };
}
