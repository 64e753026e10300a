import {
  GLB_BUFFER,
  Logger,
  Primitive,
  WebIO,
  type Accessor,
  type GLTF,
  type Material,
  type Node,
} from '@gltf-transform/core';
import { ALL_EXTENSIONS, type Transform as TextureTransform } from '@gltf-transform/extensions';
import { mat4 } from 'gl-matrix';
import { MeshoptDecoder } from 'meshoptimizer/decoder';
import { InputError } from '../../base/errors';
import { gltfCompanions, gltfHeader, unescapedUri } from '../models/modelFiles';
import { memoized } from '../../base/memo';
import { readBytes, type Files } from '../../base/files';
import { extensionOf, folderOf, resolveWithin } from '../../base/paths';
import { TEXTURE_SLOTS, transformed, type Paint, type Surface } from './surface';

/** Starts Draco's decoder module, which only a host can find. */
export type LoadDraco = () => Promise<unknown>;

const GLB_JSON_LENGTH_AT = 12;
/** The file's header, and those of its two chunks. */
const GLB_HEADERS = 28;

const PLAIN: Paint = { name: 'Plain', color: [0.6, 0.6, 0.6, 1] };

const paintOf = memoized((material: Material): Paint => ({
  name: material.getName(),
  color: material.getBaseColorFactor(),
  images: Object.fromEntries(
    TEXTURE_SLOTS.map((slot) => [slot, material[`get${slot}Texture`]()?.getImage() ?? undefined]),
  ),
  metallic: material.getMetallicFactor(),
  roughness: material.getRoughnessFactor(),
  emissive: material.getEmissiveFactor(),
  alphaMode: material.getAlphaMode(),
  doubleSided: material.getDoubleSided(),
}));

/** The first `width` numbers of each element, however they are packed. */
function floatsOf(accessor: Accessor | null, width: number): Float32Array | undefined {
  if (!accessor) return undefined;
  const floats = new Float32Array(accessor.getCount() * width);
  for (let index = 0; index < accessor.getCount(); index++)
    floats.set(accessor.getElement<number[]>(index, []).slice(0, width), index * width);
  return floats;
}

function uvsOf(primitive: Primitive): Float32Array | undefined {
  const info = primitive.getMaterial()?.getBaseColorTextureInfo();
  const uvs = floatsOf(primitive.getAttribute(`TEXCOORD_${info?.getTexCoord() ?? 0}`), 2);
  const transform = info?.getExtension<TextureTransform>('KHR_texture_transform');
  if (!uvs || !transform) return uvs;
  const [[left, top], [wide, high]] = [transform.getOffset(), transform.getScale()];
  const [cos, sin] = [Math.cos(transform.getRotation()), Math.sin(transform.getRotation())];
  for (let at = 0; at < uvs.length; at += 2) {
    const [u, v] = [uvs[at] * wide, uvs[at + 1] * high];
    uvs.set([left + cos * u + sin * v, top - sin * u + cos * v], at);
  }
  return uvs;
}

/** Points and lines give no triangles. */
function trianglesOf(primitive: Primitive, vertices: number): Uint32Array {
  const order = new Uint32Array(primitive.getIndices()?.getArray() ?? Array(vertices).keys());
  const { TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN } = Primitive.Mode;
  const mode = primitive.getMode();
  if (mode === TRIANGLES) return order;
  if (mode !== TRIANGLE_STRIP && mode !== TRIANGLE_FAN) return new Uint32Array();
  const corners = [...order.subarray(2).keys()].flatMap((at) =>
    mode === TRIANGLE_FAN ? [0, at + 1, at + 2] : [at, at + 1 + (at % 2), at + 2 - (at % 2)],
  );
  return Uint32Array.from(corners, (at) => order[at]);
}

/** A skinned mesh ignores its node. In its bind pose, every joint puts it in the same place. */
function placeOf(node: Node): number[] {
  const skin = node.getSkin();
  if (!skin) return node.getWorldMatrix();
  const inverseBind = skin.getInverseBindMatrices()?.getElement<number[]>(0, []) ?? mat4.create();
  return mat4.multiply([], skin.listJoints()[0].getWorldMatrix(), inverseBind) as number[];
}

const surfacesOf = (node: Node): Surface[] =>
  (node.getMesh()?.listPrimitives() ?? []).flatMap((primitive) => {
    const positions = floatsOf(primitive.getAttribute('POSITION'), 3);
    if (!positions) return [];
    const material = primitive.getMaterial();
    const surface = {
      positions,
      normals: floatsOf(primitive.getAttribute('NORMAL'), 3),
      colors: floatsOf(primitive.getAttribute('COLOR_0'), 3),
      uvs: uvsOf(primitive),
      indices: trianglesOf(primitive, positions.length / 3),
      paint: material ? paintOf(material) : PLAIN,
    };
    return transformed(surface, placeOf(node));
  });

/** Reads a `.gltf` or `.glb` in its rest pose, and the files that it names, through the project. */
export async function readGltf(
  files: Files,
  path: string,
  loadDraco?: LoadDraco,
): Promise<Surface[]> {
  const bytes = await readBytes(files, path);
  const header = gltfHeader(bytes);
  const resources = new Map<string, Uint8Array>();
  if (extensionOf(path) === '.glb') {
    const jsonLength = new DataView(bytes.buffer, bytes.byteOffset).getUint32(
      GLB_JSON_LENGTH_AT,
      true,
    );
    resources.set(GLB_BUFFER, bytes.slice(GLB_HEADERS + jsonLength));
  }
  for (const uri of gltfCompanions(header)) {
    const target = resolveWithin(folderOf(path), unescapedUri(uri));
    const content = target === undefined ? undefined : await files.read(target);
    if (!content && header.buffers?.some((buffer) => buffer.uri === uri))
      throw new InputError(`It needs "${uri}", which is not in the project.`);
    resources.set(uri, content?.slice() ?? new Uint8Array());
  }

  await MeshoptDecoder.ready;
  const needsDraco = header.extensionsUsed?.includes('KHR_draco_mesh_compression');
  const document = await new WebIO()
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .registerExtensions(ALL_EXTENSIONS)
    .registerDependencies({
      'meshopt.decoder': MeshoptDecoder,
      'draco3d.decoder': needsDraco ? await loadDraco?.() : undefined,
    })
    .readJSON({
      json: header as GLTF.IGLTF,
      resources: Object.fromEntries(resources) as Record<string, Uint8Array<ArrayBuffer>>,
    });
  const nodes: Node[] = [];
  (document.getRoot().getDefaultScene() ?? document.getRoot().listScenes()[0])?.traverse((node) =>
    nodes.push(node),
  );
  return nodes.flatMap(surfacesOf);
}
