import { InputError } from '../../base/errors';
import { readText, type Files } from '../../base/files';
import { folderOf } from '../../base/paths';
import { isImage } from './modelFiles';
import { readXml, type XmlElement } from '../xml/xml';
import { hexOf } from '../urho/attributes';
import { findResource } from '../urho/resources';

export interface MdlMaterial {
  readonly color: string;
  /** The project path of a diffuse texture, if it is in a format that can be shown. */
  readonly texture?: string;
}

const PLAIN = '#b8b4aa';

/** Urho3D's own assets keep the material of `Models/a.mdl` in `Materials/a.xml`. */
const usualMaterial = (model: string): string =>
  model.replace(/(^|\/)Models\//i, '$1Materials/').replace(/\.mdl$/i, '.xml');

/** The look of one of a model's geometries. A material that is absent or broken gives a plain colour. */
export async function readMdlMaterial(
  files: Files,
  model: string,
  path?: string,
): Promise<MdlMaterial> {
  const file = path || usualMaterial(model);
  let root: XmlElement;
  try {
    root = readXml(await readText(files, file));
  } catch (error) {
    if (error instanceof InputError) return { color: PLAIN };
    throw error;
  }
  const read = (
    element: string,
    key: string,
    wanted: RegExp,
    attribute: string,
  ): string | undefined =>
    root.children
      .find(({ name, attributes }) => name === element && wanted.test(attributes.get(key) ?? ''))
      ?.attributes.get(attribute);
  const color = read('parameter', 'name', /^MatDiffColor$/, 'value');
  const written = read('texture', 'unit', /^(diffuse|0)$/i, 'name') ?? '';
  const texture = isImage(written) ? await findResource(files, folderOf(file), written) : undefined;
  const fallback = texture ? '#ffffff' : PLAIN;
  return { color: color ? hexOf(color.trim().split(/\s+/).map(Number)) : fallback, texture };
}
