import type { Document } from '@gltf-transform/core';
import { vec3 } from 'gl-matrix';
import { InputError, messageOf } from '../../base/errors';
import type { Vec3 } from '../../base/math/transform';
import { stemOf } from '../../base/paths';
import { linearOf } from '../exporting/colors';
import { ModelBuilder } from './modelBuilder';
import { librariesOf, statementsIn, wordsOf, type Statement } from './objSyntax';
import { polygonNormal, triangulate } from './polygons';
import type { ModelSource } from './readModel';
import { mtlEntries, MtlMaterial, type MtlEntry } from './readMtl';
import { readCompanion } from './readTexture';
import { setUnit, type Geometry, type Surface } from './surface';

/** What exporters call the absence of a material. */
const NO_MATERIAL = /^(|none|\(null\)|null|default)$/i;

/** How many vertices at one position are tried for reuse, which keeps the tip of a fine cone quick. */
const MAX_TRIES = 16;

/** Indices into the file's lists, or -1. */
interface Corner {
  readonly position: number;
  readonly uv: number;
  readonly normal: number;
}

interface Face {
  readonly corners: readonly Corner[];
  /** Faces of one group share their normals. Without one, a face is flat. */
  readonly smoothing?: string;
  readonly line: number;
}

/** The file counts from 1, or back from the last one so far. */
function indexIn({ length }: readonly unknown[], word: string | undefined): number {
  const number = Number(word) || 0;
  return number < 0 ? length + number : number - 1;
}

class ObjFile {
  readonly positions: Vec3[] = [];
  readonly colors: Vec3[] = [];
  readonly uvs: number[][] = [];
  /** With gaps for those that have no direction, such as the `nan` of a sliver. */
  readonly normals: (number[] | undefined)[] = [];
  readonly libraries = new Set<string>();
  /** By the name of their material. */
  readonly faces = new Map<string, Face[]>();
  private material = '';
  private smoothing?: string;

  constructor({ bytes, warn }: ModelSource) {
    let hasCurves = false;
    for (const statement of statementsIn(bytes)) {
      const { keyword, rest } = statement;
      if (keyword === 'v') this.addVertex(statement);
      else if (keyword === 'f') this.addFace(statement);
      else if (keyword === 'vt') this.uvs.push(wordsOf(rest).map(Number));
      else if (keyword === 'vn') this.addNormal(wordsOf(rest).map(Number));
      else if (keyword === 's') this.smoothing = /^(0|off)\b/i.test(rest) ? undefined : rest;
      else if (keyword === 'usemtl') this.material = rest;
      else if (keyword === 'mtllib') for (const name of librariesOf(rest)) this.libraries.add(name);
      else if (keyword === 'surf') hasCurves = true;
    }
    if (hasCurves) warn('Its free-form surfaces are left out. Export them as polygons.');
  }

  private addVertex({ rest, line }: Statement): void {
    const numbers = wordsOf(rest).map(Number);
    if (numbers.length < 3 || !numbers.every(Number.isFinite))
      throw new InputError(`"${rest.slice(0, 60)}" is not a vertex, such as "1.5 0 -2".`, { line });
    if (numbers.length >= 6) this.colors[this.positions.length] = numbers.slice(3, 6) as Vec3;
    this.positions.push(numbers as Vec3);
  }

  private addNormal(normal: number[]): void {
    this.normals.push(vec3.squaredLength(normal) > 0 ? normal : undefined);
  }

  private addFace({ rest, line }: Statement): void {
    const corners = wordsOf(rest).map((word): Corner => {
      const numbers = word.split('/');
      return {
        position: indexIn(this.positions, numbers[0]),
        uv: indexIn(this.uvs, numbers[1]),
        normal: indexIn(this.normals, numbers[2]),
      };
    });
    if (!this.faces.has(this.material)) this.faces.set(this.material, []);
    this.faces.get(this.material)!.push({ corners, smoothing: this.smoothing, line });
  }
}

interface Vertex {
  readonly position: number;
  readonly uv?: readonly number[];
  readonly normal: readonly number[];
  /** The index of an earlier vertex at the same position. */
  readonly earlier?: number;
}

/** Turns faces into triangles, with one vertex for the corners that agree in everything. */
function triangulateFaces(
  obj: ObjFile,
  faces: readonly Face[],
): { vertices: Vertex[]; indices: number[] } {
  const [vertices, indices]: [Vertex[], number[]] = [[], []];
  const latestAt = new Map<number, number>();
  /** The sum of the faces' normals at each position of a smoothing group. */
  const smooth = new Map<string, number[]>();

  function derivedNormal({ smoothing }: Face, position: number, flat: Vec3): readonly number[] {
    if (!smoothing) return flat;
    const key = `${position} ${smoothing}`;
    if (!smooth.has(key)) smooth.set(key, [0, 0, 0]);
    const sum = smooth.get(key)!;
    return vec3.add(sum, sum, flat) as number[];
  }

  function vertexFor(position: number, uv: Vertex['uv'], normal: Vertex['normal']): number {
    const earlier = latestAt.get(position);
    for (let at = earlier, tries = 0; at !== undefined && tries < MAX_TRIES; tries++) {
      if (vertices[at].uv === uv && vertices[at].normal === normal) return at;
      at = vertices[at].earlier;
    }
    latestAt.set(position, vertices.length);
    return vertices.push({ position, uv, normal, earlier }) - 1;
  }

  for (const face of faces) {
    const points = face.corners.map(({ position }) => obj.positions[position]);
    const flat = polygonNormal(points);
    const own = face.corners.map(({ position, uv, normal }) =>
      vertexFor(position, obj.uvs[uv], obj.normals[normal] ?? derivedNormal(face, position, flat)),
    );
    for (const corner of triangulate(points, flat)) indices.push(own[corner]);
  }
  return { vertices, indices };
}

function geometryOfFaces(obj: ObjFile, faces: readonly Face[], colorScale: number): Geometry {
  const { vertices, indices } = triangulateFaces(obj, faces);
  const floats = (width: number): Float32Array => new Float32Array(width * vertices.length);
  const [positions, normals] = [floats(3), floats(3)];
  const uvs = vertices.some(({ uv }) => uv) ? floats(2) : undefined;
  const colors = vertices.some(({ position }) => obj.colors[position]) ? floats(3) : undefined;
  vertices.forEach(({ position, uv, normal }, at) => {
    setUnit(normals, 3 * at, normal[0], normal[1], normal[2]);
    for (let axis = 0; axis < 3; axis++) {
      positions[3 * at + axis] = obj.positions[position][axis];
      if (colors)
        colors[3 * at + axis] = linearOf((obj.colors[position]?.[axis] ?? colorScale) / colorScale);
    }
    if (!uvs) return;
    uvs[2 * at] = uv?.[0] ?? 0;
    // In an OBJ, v runs up the image.
    uvs[2 * at + 1] = 1 - (uv?.[1] ?? 0);
  });
  return { positions, normals, uvs: uvs && [uvs], colors, indices: new Uint32Array(indices) };
}

/** `isComplete` is false if a library could not be read, of which the user has been told. */
async function readLibraries(
  source: ModelSource,
  names: Iterable<string>,
): Promise<{ entries: Map<string, MtlEntry>; isComplete: boolean }> {
  const entries = new Map<string, MtlEntry>();
  let isComplete = true;
  for (const name of names) {
    try {
      const { path, bytes } = await readCompanion(source, source.path, name);
      for (const entry of mtlEntries(path, bytes))
        if (!entries.has(entry.name)) entries.set(entry.name, entry);
    } catch (error) {
      source.warn(`${messageOf(error)} The materials of "${name}" are left out.`);
      isComplete = false;
    }
  }
  return { entries, isComplete };
}

/** Reads an `.obj` with its materials. */
export async function readObj(source: ModelSource): Promise<Document> {
  const [obj, builder] = [new ObjFile(source), new ModelBuilder()];
  const { entries, isComplete } = await readLibraries(source, obj.libraries);
  // Some scanners write colours as bytes.
  const colorScale = obj.colors.some((color) => color.some((value) => value > 2)) ? 255 : 1;
  const isSound = ({ corners }: Face): boolean =>
    corners.length >= 3 && corners.every(({ position }) => obj.positions[position]);
  const broken = [...obj.faces.values()].flat().find((face) => !isSound(face));
  if (broken)
    source.warn(`Faces whose vertices are missing are left out, as on line ${broken.line}.`);

  const surfaces: Surface[] = [];
  for (const [name, faces] of obj.faces) {
    const geometry = geometryOfFaces(obj, faces.filter(isSound), colorScale);
    const entry = entries.get(name);
    if (!entry && isComplete && obj.libraries.size > 0 && !NO_MATERIAL.test(name))
      source.warn(`The material "${name}" is in none of its libraries, so it is plain.`);
    const material = entry
      ? await new MtlMaterial(source, builder, entry).read()
      : builder.plainMaterial(geometry.colors !== undefined);
    surfaces.push({ ...geometry, material });
  }
  return builder.finish(stemOf(source.path), surfaces);
}
