import { InputError, messageOf } from '../../base/errors';
import type { Look } from '../../scene/entities/visuals';
import type { Part } from '../../model/catalog/definition';
import { isImage } from '../models/modelFiles';
import { partsOf } from '../../model/catalog/parts';
import {
  imageQuads,
  shapeColors,
  shapeTriangles,
  type CutOut,
  type ShapePart,
} from '../library/shapes';
import { readMdlMaterial } from '../urho/material';
import { readMdl } from '../urho/mdl';
import { IDENTITY, matrixOf, transformOf } from '../../base/math/transform';
import { findDefinition } from '../../model/catalog/catalog';
import { readBytes, type Files } from '../../base/files';
import { extensionOf, stemOf } from '../../base/paths';
import { linearOf, linearOfHex } from '../exporting/colors';
import type { Sources } from '../exporting/sources';
import { readGltf, type LoadDraco } from './readGltf';
import { readObj } from './readObj';
import { flatSurface, transformed, type Paint, type Surface } from './surface';

export interface ModelContext extends Pick<Sources, 'files' | 'catalog'> {
  readonly loadDraco?: LoadDraco;
  warn(message: string): void;
}

export const plainPaint = (hex: string): Paint => ({ name: hex, color: [...linearOfHex(hex), 1] });

function shapeSurface(part: ShapePart): Surface {
  const corners = shapeTriangles(part);
  if (part.topColor === undefined) return flatSurface(corners, plainPaint(part.color));
  const colors = new Float32Array(shapeColors(part, corners).flat().map(linearOf));
  return { ...flatSurface(corners, plainPaint('#ffffff')), colors };
}

/** For whatever is missing or cannot be read. */
const standIn = (): Surface =>
  transformed(
    shapeSurface({
      type: 'box',
      size: [1, 1, 1],
      color: '#e040c0',
      ...IDENTITY,
      rotation: [0, 0, 0],
    }),
    matrixOf({ ...IDENTITY, position: [0, 0.5, 0] }),
  );

async function cutOutSurface(files: Files, path: string, cutOut: CutOut): Promise<Surface> {
  const { corners, uvs } = imageQuads(cutOut);
  const images = { BaseColor: await readBytes(files, path) };
  const paint: Paint = {
    name: stemOf(path),
    color: [1, 1, 1, 1],
    images,
    alphaMode: 'MASK',
    doubleSided: true,
  };
  return { ...flatSurface(corners, paint), uvs: new Float32Array(uvs.flat()) };
}

async function mdlSurfaces(
  files: Files,
  path: string,
  materials: readonly string[] = [],
): Promise<Surface[]> {
  const surfaces = readMdl(await readBytes(files, path)).map(async (geometry, index) => {
    const { color, texture } = await readMdlMaterial(files, path, materials[index] || materials[0]);
    const images = { BaseColor: texture === undefined ? undefined : await files.read(texture) };
    return {
      ...geometry,
      indices: new Uint32Array(geometry.indices),
      paint: { ...plainPaint(color), images },
    };
  });
  return Promise.all(surfaces);
}

async function readPart(
  { files, loadDraco }: ModelContext,
  part: Extract<Part, { src: string }>,
): Promise<Surface[]> {
  const { src } = part;
  if (part.type === 'image') return [await cutOutSurface(files, src, part)];
  if (isImage(src))
    return [await cutOutSurface(files, src, { mode: 'upright', width: 1, height: 1 })];
  if (extensionOf(src) === '.obj') return readObj(files, src);
  if (extensionOf(src) === '.mdl') return mdlSurfaces(files, src, part.materials);
  return readGltf(files, src, loadDraco);
}

const isSound = ({ positions, indices }: Surface): boolean =>
  positions.every(Number.isFinite) &&
  (indices?.every((index) => 3 * index < positions.length) ?? true);

const hasTriangles = ({ positions, indices }: Surface): boolean =>
  (indices ?? positions).length > 0;

async function partSurfaces(context: ModelContext, part: Part): Promise<Surface[]> {
  if (!('src' in part)) return [shapeSurface(part)].filter(hasTriangles);
  try {
    const surfaces = (await readPart(context, part)).filter(hasTriangles);
    if (surfaces.length === 0) throw new InputError('It has no triangles.');
    if (!surfaces.every(isSound)) throw new InputError('Its triangles are damaged.');
    return surfaces;
  } catch (error) {
    context.warn(
      `${part.src}: ${error instanceof InputError ? error.reason : messageOf(error)} A stand-in is exported.`,
    );
    return [standIn()];
  }
}

function partsOfLook({ catalog }: ModelContext, { source, name }: Look): readonly Part[] {
  if (source === 'standIn') return [];
  if (source === 'file')
    return [
      { type: 'model', src: name, position: [0, 0, 0], rotation: [0, 0, 0], scale: [1, 1, 1] },
    ];
  const definition = findDefinition(catalog, source, name);
  return definition ? partsOf(definition) : [];
}

/** All that is drawn for a doodad, an Object or a model file, with its parts moved into place. */
export async function lookSurfaces(context: ModelContext, look: Look): Promise<Surface[]> {
  const surfaces: Surface[] = [];
  for (const part of partsOfLook(context, look)) {
    for (const surface of await partSurfaces(context, part))
      surfaces.push(transformed(surface, matrixOf(transformOf(part))));
  }
  return surfaces.length > 0 ? surfaces : [standIn()];
}
