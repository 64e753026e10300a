import { MODEL_EXTENSIONS } from '../models/modelFiles';
import { basicShapeOf } from '../../model/catalog/basicShapes';
import type { ProjectConfig } from '../../model/config/config';
import { findFiles, type Files } from '../../base/files';
import { extensionOf, stemOf, withSlashes } from '../../base/paths';
import { own } from '../../records/json';
import type { Report } from './report';
import { nameOfReference } from './t3dSyntax';

const MODEL_FILES = new RegExp(`\\.(${MODEL_EXTENSIONS.join('|')})$`, 'i');

export const findModels = (files: Files): Promise<string[]> => findFiles(files, '', MODEL_FILES);

/** The model for a mesh's name or content path. */
export type MatchModel = (asset: string) => string | undefined;

/** "SM_Stone_Wall" and "stone-wall" are the same mesh. */
const loosely = (name: string): string =>
  name
    .toLowerCase()
    .replace(/^(skm|sk|sm)_/, '')
    .replace(/[\s_-]/g, '');

export async function modelMatcher(
  files: Files,
  config: ProjectConfig,
  report: Report,
): Promise<MatchModel> {
  const rank = (path: string): number => MODEL_EXTENSIONS.indexOf(extensionOf(path).slice(1));
  const paths = await findModels(files);
  const worstFirst = paths.sort((a, b) => rank(a) - rank(b)).reverse();
  const [byPath, byName, byLooseName] = [
    (path: string) => path.toLowerCase(),
    (path: string) => stemOf(path).toLowerCase(),
    (path: string) => loosely(stemOf(path)),
  ].map((keyOf) => new Map(worstFirst.map((path) => [keyOf(path), path])));

  return (asset) => {
    const name = nameOfReference(asset);
    const keys = [asset, asset.replace(/\.[^./]*$/, ''), name];
    const [mapped] = keys.flatMap((key) => own(config.unreal?.meshes, key) ?? []).map(withSlashes);
    if (mapped && !byPath.has(mapped.toLowerCase())) report.note('missingModel', mapped);
    // A project's own "cube" may have any size, unlike Unreal's.
    if (mapped || basicShapeOf(asset)) return mapped || undefined;
    return byName.get(name.toLowerCase()) ?? byLooseName.get(loosely(name));
  };
}
