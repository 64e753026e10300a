import * as fs from 'node:fs/promises';
import { dirname } from 'node:path';
import { applyTextEdits, decodeText, InputError, joinPath, readBytes } from '../core/base';
import type { Plan } from '../core/review/references';
import { causeOf, disk, writeAtomically } from './disk';

/** In the encoding that `original` has, and with its byte order mark. */
function encodedLike(original: Uint8Array, text: string): Uint8Array {
  const [first, second] = original;
  const marked = first >= 0xef ? `\ufeff${text}` : text;
  if (first === 0xff || second === 0) return Buffer.from(marked, 'utf16le');
  return first === 0xfe || first === 0
    ? Buffer.from(marked, 'utf16le').swap16()
    : Buffer.from(marked);
}

async function move(from: string, to: string): Promise<void> {
  try {
    await fs.mkdir(dirname(to), { recursive: true });
    await fs.rename(from, to);
  } catch (error) {
    throw new InputError(`It cannot be moved: ${causeOf(error)}.`, { file: from });
  }
}

/** Carries out a plan on disk. If any step fails, those before it are taken back. */
export async function applyPlan(root: string, { files, moves }: Plan): Promise<void> {
  const undoing: (() => Promise<void>)[] = [];
  try {
    for (const { file, text, edits } of files) {
      const path = joinPath(root, file);
      const original = await readBytes(disk, path);
      if (decodeText(original) !== text)
        throw new InputError('The file has changed meanwhile. Nothing was renamed.', { file });
      await writeAtomically(path, encodedLike(original, applyTextEdits(text, edits)));
      undoing.push(() => writeAtomically(path, original));
    }
    for (const each of moves) {
      const [from, to] = [each.from, each.to].map((path) => joinPath(root, path));
      await move(from, to);
      undoing.push(() => move(to, from));
    }
  } catch (error) {
    for (const undo of undoing.reverse()) await undo();
    throw error;
  }
}
