import { InputError, messageOf } from '../../base/errors';
import { readBytes } from '../../base/files';
import { findCompanion } from './companions';
import { hasAlphaChannel, mimeTypeOf } from './images';
import { hasClearPixels } from './pixels';
import type { ModelContext } from './readModel';

/** A file that a model names. Throws, with its name, if it is absent or a Git LFS pointer. */
export async function readCompanion(
  { files }: Pick<ModelContext, 'files'>,
  from: string,
  written: string,
): Promise<{ path: string; bytes: Uint8Array }> {
  let found;
  try {
    found = await findCompanion(files, from, written);
    const bytes = found?.bytes;
    if (found) await readBytes({ ...files, read: async () => bytes }, found.path);
  } catch (error) {
    const reason = error instanceof InputError ? error.reason : messageOf(error);
    throw new InputError(`It needs "${written}". ${reason}`);
  }
  if (!found) throw new InputError(`It needs "${written}", which is not in the project.`);
  return found;
}

export const unreadableTexture = (name: string): string =>
  `The texture "${name}" is not a PNG, JPEG or WebP image, and is left out. Convert it to one.`;

/** The image that a model or material file names, or a warning. */
export async function readTexture(
  context: Pick<ModelContext, 'files' | 'warn'>,
  from: string,
  written: string,
): Promise<Uint8Array | undefined> {
  try {
    const { bytes } = await readCompanion(context, from, written);
    if (mimeTypeOf(bytes)) return bytes;
    context.warn(unreadableTexture(written));
  } catch (error) {
    context.warn(`${messageOf(error)} The texture is left out.`);
  }
}

/** For the formats that have no alpha mode, where a texture's clear pixels make holes. */
export const isCutOut = (
  { skipsPixelScan }: Pick<ModelContext, 'skipsPixelScan'>,
  image: Uint8Array,
): boolean => hasAlphaChannel(image) && (skipsPixelScan || hasClearPixels(image));
