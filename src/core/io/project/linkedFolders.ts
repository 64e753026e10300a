import type { Files } from '../../base/files';
import { baseName, folderOf, joinPath } from '../../base/paths';
import type { Project } from './project';
import { sourcesOf } from '../../model/catalog/parts';

/** The project's folders that are links, each with its target. File watchers do not follow them. */
export async function linkedFolders(
  disk: Files,
  { root, catalog }: Project,
): Promise<Map<string, string>> {
  const folders = new Set([
    ...(await disk.list(root)).filter(({ isFolder }) => isFolder).map(({ name }) => name),
    ...catalog.definitions.flatMap((definition) => [
      definition.folder,
      ...sourcesOf(definition).map(folderOf),
    ]),
  ]);
  for (const folder of folders) folders.add(folderOf(folder));
  const targets = new Map(
    await Promise.all(
      [...folders].map(
        async (folder) => [folder, await disk.realPath?.(joinPath(root, folder))] as const,
      ),
    ),
  );
  const links = new Map<string, string>();
  for (const [folder, target] of targets) {
    const unlinked = joinPath(targets.get(folderOf(folder)) ?? '', baseName(folder));
    const isLink =
      folder !== '' && target !== undefined && target.toLowerCase() !== unlinked.toLowerCase();
    if (isLink && baseName(folder) !== 'node_modules') links.set(folder, target);
  }
  return links;
}
