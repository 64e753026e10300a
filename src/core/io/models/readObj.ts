import type { Document } from '@gltf-transform/core';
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

interface Face {
  /** For each corner, the index of its position, of its UV and of its normal. NaN where it has none. */
  readonly corners: readonly Vec3[];
  /** Faces of one group share their normals. Without one, a face is flat. */
  readonly smoothing?: string;
  readonly line: number;
}

class ObjFile {
  readonly positions: Vec3[] = [];
  readonly colors: Vec3[] = [];
  readonly uvs: number[][] = [];
  readonly normals: number[][] = [];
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
      else if (keyword === 'vn') this.normals.push(wordsOf(rest).map(Number));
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
    this.positions.push(numbers.slice(0, 3) as Vec3);
  }

  private addFace({ rest, line }: Statement): void {
    const indexIn = ({ length }: unknown[], word: string | undefined): number => {
      const number = word ? Number(word) : NaN;
      return number < 0 ? length + number : number - 1;
    };
    const corners = wordsOf(rest).map((word): Vec3 => {
      const [position, uv, normal] = word.split('/');
      return [
        indexIn(this.positions, position),
        indexIn(this.uvs, uv),
        indexIn(this.normals, normal),
      ];
    });
    if (!this.faces.has(this.material)) this.faces.set(this.material, []);
    this.faces.get(this.material)!.push({ corners, smoothing: this.smoothing, line });
  }
}

/** Turns faces into triangles, with one vertex for the corners that agree in everything. */
function geometryOfFaces(obj: ObjFile, faces: readonly Face[], colorScale: number): Geometry {
  const vertices = new Map<string, number>();
  /** The sum of the faces' normals at each position of a smoothing group. */
  const smooth = new Map<string, number[]>();
  const [corners, normals, indices]: [Vec3[], number[][], number[]] = [[], [], []];
  for (const face of faces) {
    const points = face.corners.map(([position]) => obj.positions[position]);
    const flat = polygonNormal(points);
    const own = face.corners.map((corner) => {
      const [position, uv, index] = corner;
      let normal = obj.normals[index];
      let normalKey: string | number = index;
      if (!normal?.some(Boolean) || !normal.every(Number.isFinite)) {
        normal = flat;
        normalKey = `face ${face.line}`;
        if (face.smoothing) {
          normalKey = `${position} in ${face.smoothing}`;
          if (!smooth.has(normalKey)) smooth.set(normalKey, [0, 0, 0]);
          normal = smooth.get(normalKey)!;
          for (const axis of [0, 1, 2]) normal[axis] += flat[axis];
        }
      }
      const key = `${position} ${uv} ${normalKey}`;
      let vertex = vertices.get(key);
      if (vertex === undefined) {
        vertices.set(key, (vertex = corners.push(corner) - 1));
        normals.push(normal);
      }
      return vertex;
    });
    for (const corner of triangulate(points, flat)) indices.push(own[corner]);
  }

  const floats = (width: number): Float32Array => new Float32Array(width * corners.length);
  const [positions, units] = [floats(3), floats(3)];
  const uvs = corners.some(([, uv]) => obj.uvs[uv]) ? floats(2) : undefined;
  const colors = corners.some(([at]) => obj.colors[at]) ? floats(3) : undefined;
  corners.forEach(([position, uv], at) => {
    positions.set(obj.positions[position], 3 * at);
    setUnit(units, 3 * at, ...(normals[at] as Vec3));
    // In an OBJ, v runs up the image.
    uvs?.set([obj.uvs[uv]?.[0] ?? 0, 1 - (obj.uvs[uv]?.[1] ?? 0)], 2 * at);
    const color = obj.colors[position]?.map((value) => linearOf(value / colorScale));
    colors?.set(color ?? [1, 1, 1], 3 * at);
  });
  return {
    positions,
    normals: units,
    uvs: uvs && [uvs],
    colors,
    indices: new Uint32Array(indices),
  };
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
    corners.length >= 3 && corners.every(([position]) => obj.positions[position]);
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
