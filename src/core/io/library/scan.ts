import { InputError } from '../../base/errors';
import { foldersOf, type ProjectConfig } from '../../model/config/config';
import {
  findEntry,
  MAX_FOLDER_DEPTH,
  readText,
  spelledAsOnDisk,
  type Files,
} from '../../base/files';
import { joinPath } from '../../base/paths';
import { compareText } from '../../base/text';
import {
  noAppearance,
  type Definition,
  type DefinitionKind,
  type DefinitionRef,
} from '../../model/catalog/definition';
import { readAppearance, readComponents } from './readDefinition';
import { XmlFile } from '../xml/xmlFile';

export type Report = (file: string, error: unknown, severity?: 'warning') => void;

/** The folder that holds a kind's definitions, spelled as on disk. It need not exist. */
export function libraryFolder(
  files: Files,
  config: ProjectConfig,
  kind: DefinitionKind,
): Promise<string> {
  return spelledAsOnDisk(files, '', foldersOf(config)[`${kind}s`]);
}

/** Reads one folder. A file that is broken is reported, and counts as absent. */
export async function readDefinition(
  files: Files,
  config: ProjectConfig,
  { kind, name, folder }: DefinitionRef & { folder: string },
  report: Report,
): Promise<Definition> {
  const entries = await files.list(folder);
  const pathOf = (file: string): string | undefined => {
    const entry = findEntry(entries, file);
    return entry && joinPath(folder, entry.name);
  };
  async function read<T>(
    name: string,
    reader: (file: XmlFile) => Promise<T>,
  ): Promise<T | undefined> {
    const path = pathOf(name);
    if (path === undefined) return undefined;
    try {
      const file = new XmlFile(files, path, await readText(files, path));
      const content = await reader(file);
      for (const warning of file.warnings) report(path, warning, 'warning');
      return content;
    } catch (error) {
      report(path, error);
      return undefined;
    }
  }
  return {
    kind,
    name,
    folder,
    thumbnail: pathOf('thumbnail.png') ?? pathOf('thumbnail.jpg'),
    ...((await read('editor.xml', readAppearance)) ?? noAppearance),
    components: (await read('engine.xml', (file) => readComponents(file, config))) ?? {},
  };
}

/** Every folder below `Doodads/` and `Objects/` that holds an `editor.xml` or `engine.xml`. */
export async function scanLibrary(
  files: Files,
  config: ProjectConfig,
  report: Report,
): Promise<Definition[]> {
  // Folders are read side by side, but reported in a fixed order.
  const problems: Parameters<Report>[] = [];

  async function scan(
    kind: DefinitionKind,
    top: string,
    name: string,
    depth: number,
  ): Promise<Definition[]> {
    const folder = joinPath(top, name);
    const entries = await files.list(folder);
    if (depth > 0 && (findEntry(entries, 'editor.xml') || findEntry(entries, 'engine.xml')))
      return [
        await readDefinition(files, config, { kind, name, folder }, (...problem) =>
          problems.push(problem),
        ),
      ];
    const thumbnail = findEntry(entries, 'thumbnail.png');
    if (depth > 0 && thumbnail && !entries.some(({ isFolder }) => isFolder)) {
      const problem = new InputError(
        'This folder has no editor.xml or engine.xml, so it is left out.',
      );
      problems.push([joinPath(folder, thumbnail.name), problem, 'warning']);
    }
    const subfolders = entries
      .filter((entry) => entry.isFolder && !entry.name.startsWith('.') && depth < MAX_FOLDER_DEPTH)
      .sort((a, b) => compareText(a.name, b.name));
    const found = subfolders.map((entry) => scan(kind, top, joinPath(name, entry.name), depth + 1));
    return (await Promise.all(found)).flat();
  }

  const scanKind = async (kind: DefinitionKind): Promise<Definition[]> =>
    scan(kind, await libraryFolder(files, config, kind), '', 0);
  const definitions = [...(await scanKind('doodad')), ...(await scanKind('object'))];
  for (const problem of problems.sort(([a], [b]) => compareText(a, b))) report(...problem);
  return definitions;
}
