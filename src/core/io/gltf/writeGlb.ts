import {
  BufferUtils,
  Extension,
  Format,
  PropertyType,
  WebIO,
  WriterContext,
  type Document,
  type GLTF,
} from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { InputError } from '../../base/errors';
import { encodeText } from '../../base/text';
import { OmiPhysics } from './omiPhysics';

const [MAGIC, VERSION, JSON_CHUNK, BINARY_CHUNK] = [0x46546c67, 2, 0x4e4f534a, 0x004e4942];
const [HEADER_BYTES, CHUNK_HEADER_BYTES] = [12, 8];
/** A `.glb` gives its own size in 32 bits. */
const MAX_BYTES = 2 ** 32 - 1;

/** Describes each accessor to glTF-Transform's writer as if it were written, and keeps its bytes. */
class UnpackedAccessors extends Extension {
  static override readonly EXTENSION_NAME = 'HILLFORT_unpacked_accessors';
  override readonly extensionName = UnpackedAccessors.EXTENSION_NAME;
  override readonly prewriteTypes = [PropertyType.BUFFER];
  readonly views = new Map<GLTF.IBufferView, Uint8Array>();

  override prewrite(context: WriterContext): this {
    const { accessors, bufferViews } = context.jsonDoc.json;
    for (const accessor of this.document.getRoot().listAccessors()) {
      const bytes = BufferUtils.toView(accessor.getArray()!);
      const target = WriterContext.USAGE_TO_TARGET[context.getAccessorUsage(accessor)];
      const view = { buffer: 0, byteLength: bytes.length, target };
      const bufferView = bufferViews!.push(view) - 1;
      const index = accessors!.push({ ...context.createAccessorDef(accessor), bufferView }) - 1;
      context.accessorIndexMap.set(accessor, index);
      this.views.set(view, bytes);
    }
    return this;
  }

  read(): this {
    return this;
  }

  write({ jsonDoc: { json } }: WriterContext): this {
    json.extensionsUsed = json.extensionsUsed!.filter((name) => name !== this.extensionName);
    return this;
  }
}

/**
 * The same as `writeBinary`, which holds five copies of the vertices by the time it ends. Here they
 * are copied once. Every vertex attribute must be of floats, since none is padded.
 */
export async function writeGlb(document: Document): Promise<Uint8Array> {
  const { views } = document.createExtension(UnpackedAccessors);
  const { json, resources } = await new WebIO()
    .registerExtensions([...ALL_EXTENSIONS, OmiPhysics, UnpackedAccessors])
    .writeJSON(document, { format: Format.GLB });
  const [images = new Uint8Array()] = Object.values(resources);
  let binaryBytes = BufferUtils.padNumber(images.length);
  for (const view of views.keys()) {
    view.byteOffset = binaryBytes;
    binaryBytes += BufferUtils.padNumber(view.byteLength);
  }
  if (binaryBytes > 0) json.buffers = [{ byteLength: binaryBytes }];

  const text = BufferUtils.pad(encodeText(JSON.stringify(json)), ' '.charCodeAt(0));
  const textEnd = HEADER_BYTES + CHUNK_HEADER_BYTES + text.length;
  const binaryStart = textEnd + CHUNK_HEADER_BYTES;
  const size = binaryBytes > 0 ? binaryStart + binaryBytes : textEnd;
  if (size > MAX_BYTES)
    throw new InputError('The level is too large for a .glb, which holds 4 GB.');

  const glb = new Uint8Array(size);
  const words = new Uint32Array(glb.buffer);
  words.set([MAGIC, VERSION, size, text.length, JSON_CHUNK]);
  glb.set(text, textEnd - text.length);
  if (binaryBytes === 0) return glb;
  words.set([binaryBytes, BINARY_CHUNK], textEnd / 4);
  glb.set(images, binaryStart);
  for (const [{ byteOffset }, bytes] of views) glb.set(bytes, binaryStart + byteOffset!);
  return glb;
}
