import { findFiles, type Files } from '../../base/files';
import { extensionOf, stemOf } from '../../base/paths';
import { isImage } from './modelFiles';

/** Kits ship each piece in several formats. The first of these that is there is taken. */
const PREFERRED = ['.glb', '.gltf', '.obj', '.fbx', '.mdl'];

/** "wall" for `wall.glb`, and for `wall.gltf.glb` too. */
export const pieceName = (path: string): string =>
  stemOf(path).replace(/(?<=.)\.(gltf|fbx|obj)$/i, '');

/** The models below a folder, each in one format. Images count only if there is no model to use them. */
export async function kitFiles(files: Files, folder: string): Promise<string[]> {
  const all = await findFiles(files, folder, '');
  const formats = new Map<string, string>();
  for (const format of PREFERRED.toReversed())
    for (const path of all) if (extensionOf(path) === format) formats.set(pieceName(path), format);
  const models = all.filter((path) => formats.get(pieceName(path)) === extensionOf(path));
  return models.length > 0 ? models : all.filter(isImage);
}
