import { concatenated } from '../../base/typedArrays';
import { faceted } from '../../scene/solids/solidMeshes';
import { hex, sha256 } from '../baked/hashes';
import { numbers, section, type Section } from '../baked/section';
import { pointsIn, type Axes } from '../exporting/axes';
import { fitsFloat, tooLargeForFloat } from '../exporting/floats';
import { indicesOf, joined, vertexCount, type Geometry, type Surface } from '../models/surface';
import { MESHES, SURFACES } from './columns';
import type { MaterialTable, UvMapping } from './materialTable';
import { SectionBuilder, type RowOf } from './sectionBuilder';

const WIDTHS = { position: 3, normal: 3, uv: 2, uv2: 2, color: 4 } as const;
type Attribute = keyof typeof WIDTHS;
const ATTRIBUTES = Object.keys(WIDTHS) as Attribute[];

type Vertices = Readonly<Record<Attribute, Float32Array>>;
type Range = Omit<RowOf<typeof SURFACES>, 'material'>;

/** One without normals is shaded flat, for which each triangle needs vertices of its own. */
function withNormals(geometry: Geometry): Geometry {
  if (geometry.normals) return geometry;
  const indices = indicesOf(geometry);
  const byCorner = (values: Float32Array): Float32Array => {
    const width = values.length / vertexCount(geometry);
    return new Float32Array(width * indices.length).map(
      (_, at) => values[width * indices[Math.floor(at / width)] + (at % width)],
    );
  };
  return {
    ...faceted({ positions: geometry.positions, indices }),
    uvs: geometry.uvs?.map(byCorner),
    colors: geometry.colors && byCorner(geometry.colors),
  };
}

function mappedUvs(geometry: Geometry, mapping: UvMapping | undefined): Float32Array {
  const uvs = geometry.uvs?.[mapping?.set ?? 0] ?? new Float32Array(2 * vertexCount(geometry));
  const matrix = mapping?.matrix ?? [1, 0, 0, 0, 1, 0];
  return uvs.map((_, at) => {
    const [u, row] = [at - (at % 2), 3 * (at % 2)];
    const value = matrix[row] * uvs[u] + matrix[row + 1] * uvs[u + 1] + matrix[row + 2];
    return Number.isFinite(value) ? value : 0;
  });
}

function colorsOf(geometry: Geometry): Float32Array {
  const { colors } = geometry;
  const width = (colors?.length ?? 0) / vertexCount(geometry);
  return new Float32Array(4 * vertexCount(geometry)).map((_, at) =>
    at % 4 < width ? colors![width * (at >> 2) + (at % 4)] || 0 : 1,
  );
}

/** Meshes in an engine's axes. Surfaces of the same shape share their vertices and triangles. */
export class MeshTable {
  private readonly meshes = new SectionBuilder('meshes', MESHES);
  private readonly surfaces = new SectionBuilder('surfaces', SURFACES);
  private readonly vertices: Vertices[] = [];
  private readonly corners: Uint32Array[] = [];
  private readonly ranges = new Map<string, Range>();
  private readonly firstSurfaces = new Map<string, number>();
  private readonly next = { firstVertex: 0, firstTriangle: 0 };
  private hasSecondUvs = false;

  constructor(
    private readonly materials: MaterialTable,
    private readonly axes: Axes,
  ) {}

  /** `look` is empty for a mesh that only `meshInstances` refers to. */
  async add(surfaces: readonly Surface[], look = '', drawDistance = 0): Promise<number> {
    const rows: RowOf<typeof SURFACES>[] = [];
    for (const surface of joined(surfaces)) {
      if (!surface.positions.every(fitsFloat))
        throw tooLargeForFloat(`The mesh of "${look || surface.material.getName()}"`);
      const { row, mappings } = await this.materials.of(surface.material);
      rows.push({ material: row, ...(await this.rangeOf(withNormals(surface), mappings)) });
    }
    const key = JSON.stringify(rows);
    if (!this.firstSurfaces.has(key)) {
      this.firstSurfaces.set(key, this.surfaces.rows.length);
      for (const row of rows) this.surfaces.add(row);
    }
    return this.meshes.addOnce({
      look,
      firstSurface: this.firstSurfaces.get(key)!,
      surfaceCount: rows.length,
      drawDistance: drawDistance * this.axes.unitsPerMetre,
    });
  }

  build(): Section[] {
    const columns = ATTRIBUTES.filter((name) => name !== 'uv2' || this.hasSecondUvs).map((name) => {
      const pieces = this.vertices.map((vertices) => vertices[name]);
      return [name, numbers('f32', concatenated(Float32Array, pieces), WIDTHS[name])];
    });
    const corners = numbers('u32', concatenated(Uint32Array, this.corners), 3);
    return [
      this.meshes.build(),
      this.surfaces.build(),
      section('vertices', '', Object.fromEntries(columns)),
      section('triangles', '', { corners }),
    ];
  }

  private async rangeOf(geometry: Geometry, mappings: readonly UvMapping[]): Promise<Range> {
    const corners = indicesOf(geometry);
    const vertices: Vertices = {
      position: pointsIn(this.axes, geometry.positions),
      normal: pointsIn({ ...this.axes, unitsPerMetre: 1 }, geometry.normals!),
      uv: mappedUvs(geometry, mappings[0]),
      uv2: mappedUvs(geometry, mappings.at(-1)),
      color: colorsOf(geometry),
    };
    this.hasSecondUvs ||= mappings.length > 1;
    const bytes = [corners, ...Object.values(vertices)].map(
      ({ buffer, byteOffset, byteLength }) => new Uint8Array(buffer, byteOffset, byteLength),
    );
    const key = hex(await sha256(concatenated(Uint8Array, bytes)));
    if (!this.ranges.has(key)) {
      const counts = { vertexCount: vertexCount(geometry), triangleCount: corners.length / 3 };
      this.ranges.set(key, { ...this.next, ...counts });
      this.vertices.push(vertices);
      this.corners.push(corners);
      this.next.firstVertex += counts.vertexCount;
      this.next.firstTriangle += counts.triangleCount;
    }
    return this.ranges.get(key)!;
  }
}
