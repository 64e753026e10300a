import { foldersOf, type ProjectConfig } from '../project/config';
import {
  findEntry,
  MAX_FOLDER_DEPTH,
  readText,
  type Files,
  type FolderEntry,
} from '../project/files';
import { joinPath } from '../project/paths';
import { compareText } from '../text';
import type { Definition, DefinitionKind } from './definition';
import { noAppearance, readEditorXml, readEngineXml } from './readDefinition';

export type Report = (file: string, error: unknown) => void;

/** Every folder below `Doodads/` and `Objects/` that holds an `editor.xml` or `engine.xml`. */
export async function scanLibrary(
  files: Files,
  config: ProjectConfig,
  report: Report,
): Promise<Definition[]> {
  async function read(
    kind: DefinitionKind,
    name: string,
    folder: string,
    entries: readonly FolderEntry[],
  ): Promise<Definition> {
    const pathOf = (file: string): string | undefined => {
      const entry = findEntry(entries, file);
      return entry && joinPath(folder, entry.name);
    };
    const readFile = async <T>(
      file: string,
      reader: (text: string) => T,
      fallback: T,
    ): Promise<T> => {
      const path = pathOf(file);
      if (path === undefined) return fallback;
      try {
        return reader(await readText(files, path));
      } catch (error) {
        report(path, error);
        return fallback;
      }
    };
    return {
      kind,
      name,
      folder,
      thumbnail: pathOf('thumbnail.png') ?? pathOf('thumbnail.jpg'),
      ...(await readFile('editor.xml', (text) => readEditorXml(text, folder), noAppearance)),
      components: await readFile('engine.xml', (text) => readEngineXml(text, folder, config), {}),
    };
  }

  async function scan(
    kind: DefinitionKind,
    top: string,
    name: string,
    depth: number,
  ): Promise<Definition[]> {
    const folder = joinPath(top, name);
    const entries = await files.list(folder);
    if (depth > 0 && (findEntry(entries, 'editor.xml') || findEntry(entries, 'engine.xml'))) {
      return [await read(kind, name, folder, entries)];
    }
    const subfolders = entries
      .filter((entry) => entry.isFolder && !entry.name.startsWith('.') && depth < MAX_FOLDER_DEPTH)
      .sort((a, b) => compareText(a.name, b.name));
    const found = subfolders.map((entry) => scan(kind, top, joinPath(name, entry.name), depth + 1));
    return (await Promise.all(found)).flat();
  }

  const { doodads, objects } = foldersOf(config);
  return [...(await scan('doodad', doodads, '', 0)), ...(await scan('object', objects, '', 0))];
}
