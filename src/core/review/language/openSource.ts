import { foldersOf } from '../../model/config/config';
import { isInside, pathWithin } from '../../base/paths';
import type { Project } from '../../io/project/project';
import { fileKinds, kindOfFile, LIBRARY_FILE, type FileKind } from '../context/fileKinds';
import { JsonSource } from './jsonSource';
import type { XmlRoot } from './xmlSchemas';
import { XmlSource } from './xmlSource';

/** A file whose name says nothing is read as `fallback`. */
export function openSource(
  path: string,
  text: string,
  fallback: FileKind = fileKinds.level,
): JsonSource | XmlSource {
  const root = LIBRARY_FILE.exec(path)?.[1].toLowerCase() as XmlRoot | undefined;
  return root ? new XmlSource(root, text) : new JsonSource(kindOfFile(path) ?? fallback, text);
}

export const relativeTo = ({ root }: Project, path: string): string => pathWithin(root, path)!;

/** Other programs have an `engine.xml` too. Ours are those in the folders of doodads and Objects. */
export function isForeignXml({ catalog }: Project, file: string): boolean {
  const { doodads, objects } = foldersOf(catalog.config);
  return (
    LIBRARY_FILE.test(file) &&
    ![doodads, objects].some((folder) => isInside(folder.toLowerCase(), file.toLowerCase()))
  );
}
