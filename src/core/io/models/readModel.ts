// This file brings in the whole glTF library, so hosts load it on first use.
import type { Document } from '@gltf-transform/core';
import { InputError } from '../../base/errors';
import { readBytes, type Files } from '../../base/files';
import { extensionOf } from '../../base/paths';
import type { NodeChoice } from '../../model/components/nodeChoice';
import { checkGeometry } from './checkGeometry';
import { splitGltf } from './gltfFile';
import { clipName, describeModelError, isFbx, isImage, MODEL_EXTENSIONS } from './modelFiles';
import { keepNodes } from './namedNodes';
import { readCutOut } from './readCutOut';
import { readGltf } from './readGltf';
import { readMdlModel } from './readMdlModel';
import { readObj } from './readObj';

/** Starts Draco's decoder module, which only a host can find. */
export type LoadDraco = () => Promise<unknown>;

export interface ModelContext {
  readonly files: Files;
  readonly loadDraco: LoadDraco;
  /** Takes any texture with an alpha channel for a cut-out, unread. It draws the same, and sooner. */
  readonly skipsPixelScan?: boolean;
  /** Hears of what was left out of a model that could otherwise be read. */
  warn(message: string): void;
}

export interface ModelSource extends ModelContext {
  readonly path: string;
  readonly bytes: Uint8Array;
  /** The material files of an Urho3D model. */
  readonly materials: readonly string[];
}

type Reader = (source: ModelSource) => Promise<Document>;

const READERS = new Map<string, Reader>([
  ['.glb', readGltf],
  ['.gltf', readGltf],
  ['.obj', readObj],
  ['.mdl', readMdlModel],
]);

function readerFor(path: string): Reader {
  const reader = isImage(path) ? readCutOut : READERS.get(extensionOf(path));
  if (reader) return reader;
  const formats = `A model must be one of: ${MODEL_EXTENSIONS.join(', ')}.`;
  throw new InputError(
    isFbx(path)
      ? `FBX is not read. Convert it to glTF with New from Files, or "hillfort import FILE.fbx -o FILE.glb". ${formats}`
      : formats,
  );
}

/**
 * Reads a model in any format, and the files that it names, through the project. No URL is fetched.
 * The document has a scene with triangles, a material on each primitive, and only PNG, JPEG and WebP
 * textures. An image gives an upright cut-out, a metre high.
 */
export async function readModel(
  context: ModelContext,
  path: string,
  materials: readonly string[] = [],
  nodes?: NodeChoice,
): Promise<Document> {
  const warn = (message: string): void => context.warn(`${path}: ${message}`);
  const [read, bytes] = [readerFor(path), await readBytes(context.files, path)];
  const document = await read({ ...context, warn, path, bytes, materials });
  checkGeometry(document);
  if (nodes) keepNodes(document, nodes);
  return document;
}

/** All that is wrong with a model file. What Draco has compressed is not looked into. */
export async function modelProblems(
  files: Files,
  path: string,
  materials?: readonly string[],
  nodes?: NodeChoice,
): Promise<string[]> {
  const problems = new Set<string>();
  const undecoded = new InputError('It needs Draco.');
  const context: ModelContext = {
    files,
    skipsPixelScan: true,
    loadDraco: () => Promise.reject(undecoded),
    warn: (message) => problems.add(message),
  };
  await readModel(context, path, materials, nodes).catch((error: unknown) => {
    if (error !== undecoded) problems.add(describeModelError(path, error));
  });
  return [...problems];
}

/** The names of a model's clips. They are in the JSON, so nothing is decoded. */
export async function clipNamesOf(files: Files, path: string): Promise<string[]> {
  if (readerFor(path) !== readGltf) return [];
  const { animations = [] } = splitGltf(await readBytes(files, path)).json;
  return animations.map(({ name }, index) => clipName(name, index));
}
