import type { Files } from '../../base/files';
import { baseName, folderOf, isInside, joinPath } from '../../base/paths';
import { openProject, type Project } from '../../io/project/project';
import { registryOf } from '../../model/config/config';
import { planMoves } from './moves';
import { movedPath, type Move, type Plan } from './plan';
import { ReferenceIndex } from './referenceIndex';

/** Files as they were before some moves. */
function beforeMoves(files: Files, moves: readonly Move[]): Files {
  const isNew = (path: string): boolean => moves.some(({ to }) => isInside(to, path));
  return {
    read: async (path) => (isNew(path) ? undefined : files.read(movedPath(moves, path))),
    async list(folder) {
      const listed = isNew(folder) ? [] : await files.list(movedPath(moves, folder));
      const entries = new Map(
        listed
          .filter(({ name }) => !isNew(joinPath(folder, name)))
          .map((each) => [each.name, each]),
      );
      for (const { from, to } of moves) {
        if (from === folder || (folder !== '' && !isInside(folder, from))) continue;
        const [name, deeper] = from.slice(folder === '' ? 0 : folder.length + 1).split('/');
        const now = (await files.list(folderOf(to))).find((each) => each.name === baseName(to));
        if (now) entries.set(name, { name, isFolder: deeper !== undefined || now.isFolder });
      }
      return [...entries.values()];
    },
  };
}

/** The edits that some moves should have come with. The plan's files are named as they are now. */
export async function planAfterMoves(
  { files, catalog }: Project,
  moves: readonly Move[],
): Promise<Plan> {
  const before = await openProject(beforeMoves(files, moves), '', registryOf(catalog.config));
  const plan = await planMoves(new ReferenceIndex(before), moves);
  const edited = plan.files.map((each) => ({ ...each, file: movedPath(moves, each.file) }));
  return { files: edited, moves: [], problems: plan.problems };
}

/** One move for each thing that has moved, however many steps it took. */
export function chained(earlier: readonly Move[], later: readonly Move[]): Move[] {
  const continued = earlier.map(({ from, to }) => ({ from, to: movedPath(later, to) }));
  const fresh = later.filter(({ from }) => !earlier.some(({ to }) => to === from));
  return [...continued, ...fresh].filter(({ from, to }) => from !== to);
}
