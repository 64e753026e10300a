import { InputError } from '../../base/errors';
import { isInside } from '../../base/paths';
import { applyTextEdits, inTextOrder, minimalEdit, type TextEdit } from '../../base/text';
import { readXml } from '../../io/xml/xml';
import { valueAt } from '../../records/json';
import { RecoveredText } from '../../records/recovery/recoveredText';
import { readRecordText } from '../../records/validate';
import { kindOfFile, LIBRARY_FILE } from '../context/fileKinds';
import type { Reference } from './reference';
import { mayMention, type ReferenceIndex } from './referenceIndex';

/** Of a file or a folder. */
export interface Move {
  readonly from: string;
  readonly to: string;
}

export interface FileEdit {
  /** Its path before any move. */
  readonly file: string;
  /** The text that the edits are for. */
  readonly text: string;
  readonly edits: readonly TextEdit[];
  /** How many names they change. */
  readonly references: number;
}

/** All that a rename changes. Nothing has been written yet; the edits come before the moves. */
export interface Plan {
  readonly files: readonly FileEdit[];
  readonly moves: readonly Move[];
  /** The references that it would leave broken, and why. */
  readonly problems: readonly InputError[];
}

/** Where a path is after some moves. */
export function movedPath(moves: readonly Move[], path: string): string {
  const move = moves.find(({ from }) => isInside(from, path));
  return move ? move.to + path.slice(move.from.length) : path;
}

/** VS Code is far slower at thousands of small edits than at one large one. */
const MAX_EDITS = 800;

/** A file's edits, as an editor should be given them. */
export const fewEdits = ({ text, edits }: FileEdit): readonly TextEdit[] =>
  edits.length <= MAX_EDITS ? edits : [minimalEdit(text, applyTextEdits(text, edits))];

/** For a rename that is all or nothing. */
export function assertComplete(plan: Plan): Plan {
  if (plan.problems.length > 0) throw plan.problems[0];
  return plan;
}

function isWellFormed(file: string, text: string): boolean {
  const kind = kindOfFile(file);
  if (kind) return new RecoveredText(kind.format, text).isWellFormed;
  try {
    return !LIBRARY_FILE.test(file) || Boolean(readXml(text));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return false;
  }
}

/** The files in which a use of some words could go unseen: broken ones, and those with a conflict about them. */
export async function blindSpots(
  index: ReferenceIndex,
  words: readonly string[],
  among: (file: string) => boolean = () => true,
): Promise<InputError[]> {
  const problems: InputError[] = [];
  for (const file of (await index.filesMentioning(words)).filter(among)) {
    const text = await index.text(file).catch((error: InputError) => void problems.push(error));
    if (text === undefined || text.trim() === '') continue;
    const json = kindOfFile(file) && (await index.json(file));
    const isSound = json
      ? json.parsed.isWellFormed && json.parsed.invalid.size === 0
      : isWellFormed(file, text);
    const isDisputed = [...(json?.doc.conflicts ?? [])].some((conflict) =>
      mayMention(JSON.stringify(conflict), words),
    );
    const cause = isSound ? isDisputed && 'merge conflicts' : 'errors';
    if (cause)
      problems.push(
        new InputError(
          `This file has ${cause} that could hide a use of "${words[0]}". Fix them first.`,
          { file },
        ),
      );
  }
  return problems;
}

/** A renamed key may belong elsewhere in its table. A file that was in the canonical layout stays so. */
function keepingLayout(
  file: string,
  text: string,
  edits: readonly TextEdit[],
): readonly TextEdit[] {
  const kind = kindOfFile(file);
  if (!kind || kind.plain) return edits;
  const records = readRecordText(kind.format, text);
  if (records.problems.length > 0 || records.canonical() !== text) return edits;
  const edited = applyTextEdits(text, edits);
  records.setText(edited);
  const canonical = records.problems.length > 0 ? edited : records.canonical();
  return canonical === edited ? edits : [minimalEdit(text, canonical)];
}

/** Whether an object or an element would have one key twice, and so lose a value. */
async function doublesKey(
  index: ReferenceIndex,
  file: string,
  changes: readonly (readonly [Reference, string])[],
  edited: string,
): Promise<boolean> {
  if (!kindOfFile(file))
    return !isWellFormed(file, edited) && isWellFormed(file, await index.text(file));
  const { doc } = await index.json(file);
  const written = new Set<string>();
  return changes.some(([{ at, slice }, name]) => {
    if (!at?.onKey || !at.path?.length) return false;
    const old = String(at.path.at(-1));
    const [start, end] = slice ?? [0, old.length];
    const path = [...at.path.slice(0, -1), old.slice(0, start) + name + old.slice(end)];
    const key = JSON.stringify([at.table, at.id, path]);
    const isDoubled = written.has(key) || valueAt(doc[at.table].get(at.id), path) !== undefined;
    written.add(key);
    return isDoubled;
  });
}

/** The edits that give each of some references another name. */
export async function rewriting(
  index: ReferenceIndex,
  changes: readonly (readonly [Reference, string])[],
): Promise<Omit<Plan, 'moves'>> {
  const files: FileEdit[] = [];
  const problems: InputError[] = [];
  for (const file of [...new Set(changes.map(([{ file }]) => file))].sort()) {
    const own = changes.filter(([reference]) => reference.file === file);
    const [blocked] = own.find(([{ obstacle }]) => obstacle) ?? [];
    if (blocked) {
      const reason = `"${blocked.name}" cannot be changed in this file. ${blocked.obstacle}`;
      problems.push(new InputError(reason, { file }));
      continue;
    }
    const text = await index.text(file);
    const edits = inTextOrder(
      own.map(([reference, name]) => ({ ...reference.span(), text: reference.escape(name) })),
    );
    const movesKeys = own.some(([{ at }]) => !at || at.onKey);
    if (movesKeys && (await doublesKey(index, file, own, applyTextEdits(text, edits))))
      problems.push(
        new InputError(`This file would have "${own[0][1]}" twice in one place.`, { file }),
      );
    else
      files.push({
        file,
        text,
        references: own.length,
        edits: movesKeys ? keepingLayout(file, text, edits) : edits,
      });
  }
  return { files, problems };
}
