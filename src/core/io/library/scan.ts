import { InputError } from '../../base/errors';
import { foldersOf, type ProjectConfig } from '../../model/config/config';
import { findEntry, readText, spelledAsOnDisk, walkFolders, type Files } from '../../base/files';
import { joinPath, pathWithin } from '../../base/paths';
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

  async function scanKind(kind: DefinitionKind): Promise<Definition[]> {
    const top = await libraryFolder(files, config, kind);
    const found: Definition[] = [];
    await walkFolders(files, top, async (folder, entries) => {
      const name = top === '' ? folder : pathWithin(top, folder)!;
      if (name && (findEntry(entries, 'editor.xml') || findEntry(entries, 'engine.xml'))) {
        const collect: Report = (...problem) => problems.push(problem);
        found.push(await readDefinition(files, config, { kind, name, folder }, collect));
        return [];
      }
      const thumbnail = findEntry(entries, 'thumbnail.png');
      if (name && thumbnail && !entries.some(({ isFolder }) => isFolder)) {
        const problem = new InputError(
          'This folder has no editor.xml or engine.xml, so it is left out.',
        );
        problems.push([joinPath(folder, thumbnail.name), problem, 'warning']);
      }
      return entries.filter((entry) => !entry.name.startsWith('.'));
    });
    // With the lowest character for a slash, the contents of a folder stay together.
    const order = ({ name }: Definition): string => name.replaceAll('/', '\0');
    return found.sort((a, b) => compareText(order(a), order(b)));
  }

  const definitions = [...(await scanKind('doodad')), ...(await scanKind('object'))];
  for (const problem of problems.sort(([a], [b]) => compareText(a, b))) report(...problem);
  return definitions;
}
