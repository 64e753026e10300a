import {
  BufferUtils,
  GLB_BUFFER,
  Logger,
  WebIO,
  type Document,
  type GLTF,
  type JSONDocument,
} from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { InputError, messageOf } from '../../base/errors';
import { checkGltf } from './checkGltf';
import { damagedModel, outsideUris, splitGltf, unescapedUri } from './gltfFile';
import { mimeTypeOf } from './images';
import { ModelBuilder } from './modelBuilder';
import type { ModelSource } from './readModel';
import { readCompanion, readTexture, unreadableTexture } from './readTexture';
import { convertSpecularGlossiness } from './specularGlossiness';

const MESHOPT = 'EXT_meshopt_compression';
/** Stands in for an image that is missing, of which the user has been told. */
const NO_IMAGE = new Uint8Array();

/** Khronos's name for meshopt has the same layout as the older one, which the library knows. */
function renameMeshopt(json: GLTF.IGLTF): void {
  const newer = 'KHR_meshopt_compression';
  for (const { extensions } of [...(json.buffers ?? []), ...(json.bufferViews ?? [])])
    if (extensions?.[newer]) extensions[MESHOPT] = extensions[newer];
  for (const key of ['extensionsUsed', 'extensionsRequired'] as const)
    json[key] = json[key]?.map((name) => (name === newer ? MESHOPT : name));
}

/** Gives each texture one image: its plain one if it has any, since KTX2, AVIF and DDS are not shown. */
function chooseImages(json: GLTF.IGLTF): void {
  for (const texture of json.textures ?? []) {
    const others = Object.values(texture.extensions ?? {}) as { source?: number }[];
    texture.source ??= others.find(({ source }) => source !== undefined)?.source;
    texture.source ??= (json.images ??= []).push({ uri: 'data:,' }) - 1;
    delete texture.extensions;
  }
  json.extensionsRequired = json.extensionsRequired?.filter(
    (name) => !/_texture_(basisu|avif|dds)$/.test(name),
  );
}

async function readResources(
  source: ModelSource,
  json: GLTF.IGLTF,
  binary: Uint8Array | undefined,
): Promise<JSONDocument['resources']> {
  const resources = new Map(binary && [[GLB_BUFFER, binary]]);
  // So that their lengths can be checked before the library trusts them.
  json.buffers?.forEach((buffer, index) => {
    if (!buffer.uri?.startsWith('data:')) return;
    const bytes = BufferUtils.createBufferFromDataURI(buffer.uri);
    resources.set((buffer.uri = `data:${index}`), bytes);
  });
  await Promise.all([
    ...outsideUris(json.buffers).map(async (uri) =>
      resources.set(uri, (await readCompanion(source, source.path, unescapedUri(uri))).bytes),
    ),
    ...outsideUris(json.images).map(async (uri) =>
      resources.set(uri, (await readTexture(source, source.path, unescapedUri(uri))) ?? NO_IMAGE),
    ),
  ]);
  return Object.fromEntries(resources) as JSONDocument['resources'];
}

/** Decoders are large, and are loaded only for a model that needs them. */
async function decodersFor(
  { loadDraco }: ModelSource,
  { extensionsUsed = [] }: GLTF.IGLTF,
): Promise<Record<string, unknown>> {
  const decoders: Record<string, unknown> = {};
  if (extensionsUsed.includes('KHR_draco_mesh_compression'))
    decoders['draco3d.decoder'] = await loadDraco();
  if (extensionsUsed.includes(MESHOPT)) {
    const { MeshoptDecoder } = await import('meshoptimizer/decoder');
    await MeshoptDecoder.ready;
    decoders['meshopt.decoder'] = MeshoptDecoder;
  }
  return decoders;
}

/** Leaves the document as `readModel` promises it. */
function normalize(document: Document, { warn }: ModelSource): void {
  const [root, builder] = [document.getRoot(), new ModelBuilder(document)];
  root.listTextures().forEach((texture, index) => {
    const image = texture.getImage() ?? NO_IMAGE;
    const mimeType = mimeTypeOf(image);
    if (mimeType) return texture.setMimeType(mimeType);
    const isUsed = texture.listParents().some((parent) => parent !== root);
    if (isUsed && image !== NO_IMAGE) warn(unreadableTexture(texture.getName() || `${index + 1}`));
    texture.dispose();
  });
  for (const material of root.listMaterials()) convertSpecularGlossiness(builder, material);
  for (const primitive of root.listMeshes().flatMap((mesh) => mesh.listPrimitives()))
    if (!primitive.getMaterial())
      primitive.setMaterial(builder.plainMaterial(primitive.getAttribute('COLOR_0') !== null));
  if (root.listScenes().length > 0) return;
  const scene = document.createScene();
  for (const node of root.listNodes()) if (!node.getParentNode()) scene.addChild(node);
}

/** Runs a step that trusts the file's JSON, and so may fail in any way. */
async function orDamaged<T>(step: () => Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (error) {
    throw error instanceof InputError ? error : damagedModel(messageOf(error).replace(/\.$/, ''));
  }
}

export async function readGltf(source: ModelSource): Promise<Document> {
  const { json, binary } = splitGltf(source.bytes);
  const resources = await orDamaged(async () => {
    renameMeshopt(json);
    chooseImages(json);
    const unknown = json.extensionsRequired?.find((name) =>
      ALL_EXTENSIONS.every(({ EXTENSION_NAME }) => EXTENSION_NAME !== name),
    );
    if (unknown)
      throw new InputError(`It requires ${unknown}, which is not read. Export it without that.`);
    const resources = await readResources(source, json, binary);
    checkGltf({ json, resources });
    return resources;
  });
  const io = new WebIO()
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .registerExtensions(ALL_EXTENSIONS)
    .registerDependencies(await decodersFor(source, json));
  const document = await orDamaged(() => io.readJSON({ json, resources }));
  normalize(document, source);
  return document;
}
