import { IDENTITY } from '../../base/math/transform';
import { readBytes, type Files } from '../../base/files';
import { folderOf, resolveWithin } from '../../base/paths';
import { withDefaults } from '../../records/schema';
import {
  noAppearance,
  partSchemas,
  type DefinitionKind,
  type Part,
} from '../../model/catalog/definition';
import { companionsOf, isImage } from '../models/modelFiles';
import { modelPart } from '../../model/catalog/parts';
import type { CutOut } from './shapes';
import type { DefinitionContent } from './writeDefinition';

/** A model file with all that it names, by path. `files` should reach no further than its folder. */
export async function gatherModel(
  files: Files,
  path: string,
): Promise<{ found: Map<string, Uint8Array>; missing: string[] }> {
  const found = new Map([[path, await readBytes(files, path)]]);
  const missing = [];
  for (const [file, bytes] of found) {
    for (const written of companionsOf(file, bytes)) {
      const companion = resolveWithin(folderOf(file), written);
      const content = companion === undefined ? undefined : await files.read(companion);
      if (content) found.set(companion!, content);
      else missing.push(written);
    }
  }
  return { found, missing };
}

/** A definition of one part. An Object also draws it in play. */
export const contentWith = (kind: DefinitionKind, part: Part): DefinitionContent => ({
  ...noAppearance,
  parts: [part],
  components:
    kind === 'object'
      ? { mesh: { type: 'mesh', ...(part.type === 'model' && { model: part.src }) } }
      : {},
});

export const partWith = (type: Part['type'], values: object): Part =>
  ({ type, ...withDefaults(partSchemas[type], values) }) as Part;

/** The part that shows a model or, a metre high and in proportion, an image. */
export function partForFile(src: string, bytes: Uint8Array, mode: CutOut['mode']): Part {
  if (!isImage(src)) return modelPart(src, IDENTITY);
  return partWith('image', { src, mode, width: Math.round(aspectOf(bytes) * 100) / 100 || 1 });
}

/** Width over height, from the header of a PNG, JPEG or WebP. It is 1 for any other file. */
function aspectOf(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const tagAt = (at: number): string => String.fromCharCode(...bytes.subarray(at, at + 4));
  if (bytes.length < 30) return 1;
  if (tagAt(12) === 'IHDR') return view.getUint32(16) / (view.getUint32(20) || 1);
  const bits = (at: number, from: number, length: number): number =>
    (view.getUint32(at, true) >>> from) & (2 ** length - 1);
  if (tagAt(12) === 'VP8X') return (bits(23, 8, 24) + 1) / (bits(26, 8, 24) + 1);
  if (tagAt(12) === 'VP8L') return (bits(21, 0, 14) + 1) / (bits(21, 14, 14) + 1);
  if (tagAt(12) === 'VP8 ') return bits(26, 0, 14) / (bits(26, 16, 14) || 1);
  for (let at = 2; at + 9 < bytes.length && bytes[at] === 0xff; at += 2 + view.getUint16(at + 2)) {
    const startsFrame = bytes[at + 1] >= 0xc0 && bytes[at + 1] <= 0xc2;
    if (startsFrame) return view.getUint16(at + 7) / (view.getUint16(at + 5) || 1);
  }
  return 1;
}
