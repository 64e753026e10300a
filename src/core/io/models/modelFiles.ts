import { InputError, messageOf } from '../../base/errors';
import { extensionOf } from '../../base/paths';

export const MODEL_EXTENSIONS = ['glb', 'gltf', 'obj', 'mdl'];
export const IMAGE_EXTENSIONS = ['png', 'jpg', 'jpeg', 'webp'];

export const isImage = (path: string): boolean =>
  IMAGE_EXTENSIONS.includes(extensionOf(path).slice(1));

/** It is not read as a model, but converted to one. */
export const isFbx = (path: string): boolean => extensionOf(path) === '.fbx';

/** Why a model could not be read, as a sentence that starts with its path. */
export function describeModelError(path: string, error: unknown): string {
  const reason = error instanceof InputError ? error.reason : messageOf(error);
  const line = error instanceof InputError && error.place.line ? `:${error.place.line}` : '';
  return `${path}${line}: ${reason.replace(/\.?$/, '.')}`;
}

/** What a model's animation is called, if need be by its place in the file. */
export const clipName = (name: string | undefined, index: number): string =>
  name || `Animation ${index + 1}`;
