import type { GLTF } from '@gltf-transform/core';
import { InputError } from '../../base/errors';
import { isObject, valueAt } from '../../records/json';

const GLB_MAGIC = 0x46546c67;
const GLB_JSON_LENGTH_AT = 12;
const GLB_JSON_AT = 20;
const GLB_CHUNK_HEADER = 8;

export const damagedModel = (cause: string): InputError =>
  new InputError(`This model is damaged: ${cause}.`);

const isFileList = (list: unknown = []): boolean =>
  Array.isArray(list) &&
  list.every((item) => isObject(item) && (item.uri === undefined || typeof item.uri === 'string'));

/** The JSON of a `.gltf` or `.glb`, and the data that follows it in a `.glb`. */
export function splitGltf(bytes: Uint8Array): { json: GLTF.IGLTF; binary?: Uint8Array } {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const isBinary = bytes.length > GLB_JSON_AT && view.getUint32(0, true) === GLB_MAGIC;
  const end = isBinary ? GLB_JSON_AT + view.getUint32(GLB_JSON_LENGTH_AT, true) : bytes.length;
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes.subarray(isBinary ? GLB_JSON_AT : 0, end)));
  } catch {
    json = undefined;
  }
  if (!isObject(json)) throw new InputError('This is not a glTF model, or it is cut short.');
  if (parseInt(String(valueAt(json, ['asset', 'version']))) === 1)
    throw new InputError('This is a glTF 1 model. Convert it to glTF 2.');
  const malformed = ['buffers', 'images'].find((key) => !isFileList(json[key]));
  if (malformed) throw damagedModel(`its "${malformed}" cannot be read`);
  return {
    json: json as unknown as GLTF.IGLTF,
    binary: isBinary ? bytes.subarray(end + GLB_CHUNK_HEADER) : undefined,
  };
}

/** Real files mix escaped and raw characters, and a raw one may be a percent sign. */
export const unescapedUri = (uri: string): string =>
  uri.replace(/(%[0-9a-f]{2})+/gi, (run) =>
    new TextDecoder().decode(Uint8Array.from(run.slice(1).split('%'), (hex) => parseInt(hex, 16))),
  );

/** The URIs of those buffers or images that are kept in other files, as the glTF writes them. */
export const outsideUris = (list: readonly { uri?: string }[] = []): string[] =>
  list.flatMap(({ uri }) => (uri === undefined || uri.startsWith('data:') ? [] : uri));
