import { modify } from 'jsonc-parser';
import { InputError } from '../../base/errors';
import { folderOf, isInside, pathWithin, foldName } from '../../base/paths';
import { CONFIG_FILE, foldersOf, type ProjectConfig } from '../../model/config/config';
import { isWholePath, nameOfPath, namedFileOf } from '../../model/references/namedFiles';
import { relativePath } from '../../io/library/writeDefinition';
import { applyTextEdits, minimalEdit } from '../../base/text';
import { blindSpots, movedPath, rewriting, type FileEdit, type Move, type Plan } from './plan';
import type { Reference } from './reference';
import { leadsInto, wordOf, type FileReference, type ReferenceIndex } from './referenceIndex';

/** The project's folders that move as a whole, by their key in hillfort.json. The names in them stay. */
async function movedFolders(
  index: ReferenceIndex,
  moves: readonly Move[],
): Promise<Record<string, string>> {
  const moved: Record<string, string> = {};
  for (const [key, folder] of Object.entries(foldersOf(index.project.catalog.config))) {
    const { target, exists } = await index
      .find(folder)
      .catch(() => ({ target: '', exists: false }));
    const to = movedPath(moves, target);
    if (exists && foldName(to) !== foldName(target)) moved[key] = to;
  }
  return moved;
}

/** Adds the folders' new places to whatever else changes in hillfort.json. */
async function withFolders(
  index: ReferenceIndex,
  plan: Plan,
  folders: Record<string, string>,
): Promise<Plan> {
  if (Object.keys(folders).length === 0) return plan;
  const { target: file, exists } = await index.find(CONFIG_FILE);
  if (!exists) {
    const reason = `Add ${JSON.stringify({ folders })} to a ${CONFIG_FILE}, or the folder will not be found.`;
    return { ...plan, problems: [...plan.problems, new InputError(reason)] };
  }
  const text = await index.text(file);
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  const earlier = plan.files.find((each) => each.file === file);
  let edited = applyTextEdits(text, earlier?.edits ?? []);
  for (const [key, folder] of Object.entries(folders)) {
    const edits = modify(edited, ['folders', key], folder, { formattingOptions });
    edited = applyTextEdits(
      edited,
      edits.map(({ content, ...span }) => ({ ...span, text: content })),
    );
  }
  const references = Object.keys(folders).length + (earlier?.references ?? 0);
  const edit: FileEdit = { file, text, references, edits: [minimalEdit(text, edited)] };
  return { ...plan, files: [...plan.files.filter((each) => each.file !== file), edit] };
}

/** What a reference must say after some moves. Nothing, if no name can reach its target there. */
function nameAfter(
  config: ProjectConfig,
  moves: readonly Move[],
  reference: FileReference,
): string | undefined {
  const { space, name, file, base = '', target, exists, isResource } = reference;
  const move = moves.find(({ from }) => leadsInto(reference, from));
  const to = move
    ? [move.to, ...target.split('/').slice(move.from.split('/').length)].join('/')
    : target;
  const newFolder = folderOf(movedPath(moves, file));
  if (isResource) {
    const root = movedPath(moves, base);
    const searchedFrom = root.replace(/(^|\/)(bin\/)?Data$/, '');
    const isFound = searchedFrom === '' || isInside(searchedFrom, newFolder);
    const path = (isFound && pathWithin(root, to)) || to;
    return exists && path !== (pathWithin(base, target) ?? target) ? path : name;
  }
  if (reference.base !== undefined) {
    const path = relativePath(newFolder, to);
    // A path that leads nowhere may have been written for the file's new place already.
    return path !== relativePath(base, target) && (exists || move) ? path : name;
  }
  const kind = namedFileOf(space)!;
  if (!move) return name;
  if (isWholePath(kind, name)) return kind.folder && !isWholePath(kind, to) ? undefined : to;
  const fresh = nameOfPath(config, kind, to);
  // Where a whole folder of them moves, no name changes, whatever its letter case.
  return foldName(fresh ?? '') === foldName(name) && move.from.length < target.length
    ? name
    : fresh;
}

/** The edits that keep every reference whole when some files or folders move. Ask before they do. */
export async function planMoves(index: ReferenceIndex, moves: readonly Move[]): Promise<Plan> {
  const before = index.project.catalog.config;
  const folders = await movedFolders(index, moves);
  const config = { ...before, folders: { ...before.folders, ...folders } };
  const paths = moves.map(({ from }) => from);
  const changes: [Reference, string][] = [];
  const lost = new Map<string, InputError>();
  for (const reference of await index.fileReferencesAround(paths)) {
    const { space, name, file } = reference;
    const fresh = nameAfter(config, moves, reference);
    if (fresh === undefined) {
      const reason = `The ${namedFileOf(space)!.noun} "${name}" that this file uses would no longer be found.`;
      lost.set(`${file} ${name}`, new InputError(reason, { file }));
    } else if (fresh !== name) changes.push([reference, fresh]);
  }
  const { files, problems } = await rewriting(index, changes);
  const unseen = await blindSpots(index, paths.map(wordOf));
  const plan = { files, moves, problems: [...unseen, ...lost.values(), ...problems] };
  return withFolders(index, plan, folders);
}
