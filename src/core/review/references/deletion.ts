import { baseName, isInside, joinPath } from '../../base/paths';
import { compareText } from '../../base/text';
import { count } from '../../base/words';
import { namedFileOf } from '../../model/references/namedFiles';
import { planMoves } from './moves';
import { movedPath, type Move, type Plan } from './plan';
import type { FileReference, ReferenceIndex } from './referenceIndex';

export interface Deletion {
  /** The references from elsewhere that will lead nowhere. */
  readonly broken: readonly FileReference[];
  /** Takes the models and images that others use out of the doodads and Objects that go. */
  readonly rescue: Plan;
}

const ORPHANS = 'Assets';

/** A folder for files to move into, where none of their paths is taken. */
async function refugeFor(
  index: ReferenceIndex,
  home: string,
  paths: readonly string[],
  taken: readonly Move[],
): Promise<string> {
  for (let number = 1; ; number++) {
    const folder = number === 1 ? home : joinPath(home, `kept${number}`);
    const wanted = paths.map((path) => joinPath(folder, path));
    const found = await Promise.all(wanted.map((path) => index.find(path)));
    if (!found.some(({ exists }) => exists) && !taken.some(({ to }) => wanted.includes(to)))
      return folder;
  }
}

/** What deleting some files or folders would break, and what must be saved from it first. */
export async function planDeletion(
  index: ReferenceIndex,
  paths: readonly string[],
): Promise<Deletion> {
  const { definitions } = index.project.catalog;
  const goes = (path: string): boolean => paths.some((each) => isInside(each, path));
  const references = (await index.referencesInto(paths)).filter(({ exists }) => exists);
  const outside = await index.usersOf(paths);
  const moves: Move[] = [];
  for (const { folder, name } of definitions.filter(({ folder }) => goes(folder))) {
    const isAsset = ({ space, target }: FileReference): boolean =>
      !namedFileOf(space)!.folder && isInside(folder, target);
    const borrowers = outside.filter(isAsset);
    const kept = new Set(borrowers.map(({ target }) => target));
    for (const model of kept)
      for (const each of references)
        if (each.file === model && isAsset(each)) kept.add(each.target);
    const heir = definitions.find((other) =>
      borrowers.some(({ file }) => isInside(other.folder, file)),
    );
    const inner = [...kept].sort(compareText).map((path) => path.slice(folder.length + 1));
    const home = heir?.folder ?? joinPath(ORPHANS, baseName(name));
    const refuge = await refugeFor(index, home, inner, moves);
    for (const path of inner)
      moves.push({ from: joinPath(folder, path), to: joinPath(refuge, path) });
  }
  const plan =
    moves.length > 0 ? await planMoves(index, moves) : { files: [], moves, problems: [] };
  return {
    broken: outside.filter(({ target }) => movedPath(moves, target) === target),
    rescue: { ...plan, files: plan.files.filter(({ file }) => !goes(movedPath(moves, file))) },
  };
}

const LISTED = 5;

/** "Levels/a.level.json (3 times) and Scripts/b.script.json". */
export function describeUsers(references: readonly { readonly file: string }[]): string {
  const times = new Map<string, number>();
  for (const { file } of references) times.set(file, (times.get(file) ?? 0) + 1);
  const users = [...times]
    .sort(([a], [b]) => compareText(a, b))
    .map(([file, amount]) => (amount > 1 ? `${file} (${count(amount, 'time')})` : file));
  const rest = users.length > LISTED ? [count(users.length - LISTED, 'other file')] : [];
  return new Intl.ListFormat('en-GB').format([...users.slice(0, LISTED), ...rest]);
}
