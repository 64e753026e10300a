import { InputError } from '../../base/errors';
import { extensionOf } from '../../base/paths';
import { isObject, valueAt } from '../../records/json';

export const MODEL_EXTENSIONS = ['glb', 'gltf', 'obj', 'mdl'];
export const IMAGE_EXTENSIONS = ['png', 'jpg', 'jpeg', 'webp'];

export const isImage = (path: string): boolean =>
  IMAGE_EXTENSIONS.includes(extensionOf(path).slice(1));

const GLB_MAGIC = 0x46546c67;
const GLB_JSON_AT = 20;

export interface GltfHeader {
  readonly buffers?: readonly { uri?: string }[];
  readonly images?: readonly { uri?: string }[];
  readonly extensionsUsed?: readonly string[];
}

const isFileList = (list: unknown = []): boolean =>
  Array.isArray(list) &&
  list.every((item) => isObject(item) && (item.uri === undefined || typeof item.uri === 'string'));

/** The JSON of a `.gltf` or `.glb`. */
export function gltfHeader(bytes: Uint8Array): GltfHeader {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const binary = bytes.length > GLB_JSON_AT && view.getUint32(0, true) === GLB_MAGIC;
  const text = new TextDecoder().decode(
    binary ? bytes.subarray(GLB_JSON_AT, GLB_JSON_AT + view.getUint32(12, true)) : bytes,
  );
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    json = undefined;
  }
  if (!isObject(json)) throw new InputError('This is not a glTF model, or it is cut short.');
  if (parseInt(String(valueAt(json, ['asset', 'version']))) === 1)
    throw new InputError('This is a glTF 1 model. Convert it to glTF 2.');
  const malformed = ['buffers', 'images'].find((key) => !isFileList(json[key]));
  if (malformed) throw new InputError(`This model is damaged: its "${malformed}" cannot be read.`);
  return json as GltfHeader;
}

/** Real files mix escaped and raw characters, and a raw one may be a percent sign. */
export const unescapedUri = (uri: string): string =>
  uri.replace(/(%[0-9a-f]{2})+/gi, (run) =>
    new TextDecoder().decode(Uint8Array.from(run.slice(1).split('%'), (hex) => parseInt(hex, 16))),
  );

/** The URIs of the buffers and images that a glTF keeps in other files, as it writes them. */
export const gltfCompanions = ({ buffers = [], images = [] }: GltfHeader): string[] =>
  [...buffers, ...images].flatMap(({ uri }) =>
    uri === undefined || uri.startsWith('data:') ? [] : uri,
  );

/** What follows a keyword on each line of an OBJ or MTL file that starts with it. */
export const statementsOf = (text: string, keyword: string): string[] =>
  [...text.matchAll(new RegExp(`^[ \\t]*${keyword}[ \\t]+(.*\\S)`, 'gim'))].map(([, rest]) => rest);

/** The file of a `map_Kd` statement, which options such as `-s 1 1 1` may precede. */
export const mapFileOf = (statement: string): string =>
  statement.replace(/^(-\w+(\s+(on|off|[-+\d.]+)(?=\s))*\s+)*/, '');

/** The files that a model or material file names, relative to itself. */
export function companionsOf(path: string, bytes: Uint8Array): string[] {
  const text = (): string => new TextDecoder().decode(bytes);
  switch (extensionOf(path)) {
    case '.gltf':
    case '.glb':
      return gltfCompanions(gltfHeader(bytes)).map(unescapedUri);
    case '.obj':
      return statementsOf(text(), 'mtllib');
    case '.mtl':
      return statementsOf(text(), 'map_Kd').map(mapFileOf);
    default:
      return [];
  }
}
