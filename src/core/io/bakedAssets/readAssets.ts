import { Document, type GLTF, type Material, type Texture } from '@gltf-transform/core';
import {
  KHRMaterialsEmissiveStrength,
  KHRMaterialsTransmission,
  KHRMaterialsUnlit,
} from '@gltf-transform/extensions';
import type { Files } from '../../base/files';
import { scaled, type Quat, type Vec3 } from '../../base/math/transform';
import { memoized } from '../../base/memo';
import { foldName, resolveWithin } from '../../base/paths';
import { lookKey } from '../../scene/collision/collisionModels';
import type { Look } from '../../scene/entities/visuals';
import { damaged } from '../baked/readBaked';
import { numbersIn, rowAt, rowsOf } from '../baked/rows';
import type { Baked, Section } from '../baked/section';
import { fromAxes, pointsIn, type Axes } from '../exporting/axes';
import type { Surface } from '../models/surface';
import {
  TEXTURE_SLOTS,
  type FILES,
  type IMAGES,
  type MATERIALS,
  type MESHES,
  type SURFACES,
  type TEXTURES,
  type TextureSlot,
} from './columns';
import type { RowOf } from './sectionBuilder';

function within<T extends Uint8Array | Uint32Array | Float32Array>(
  values: T,
  first: number,
  count: number,
): T {
  if (!(first + count <= values.length)) throw damaged('an asset lies outside its section');
  return values.subarray(first, first + count) as T;
}

/** What `bake --assets` put in a file, as the editor's own readers of models give it. */
export class BakedAssets {
  /** Animated models, sounds, and the images of layers and solids, by their paths in the project. */
  readonly files: Files;
  private readonly axes: Axes;
  private readonly sections: ReadonlyMap<string, Section>;
  private readonly meshes: ReadonlyMap<string, RowOf<typeof MESHES>>;
  private readonly document = new Document();
  private readonly tables = new Map<string, unknown[]>();

  constructor({ axes, sections }: Pick<Baked, 'axes' | 'sections'>) {
    this.axes = fromAxes(axes);
    this.sections = new Map(sections.map((section) => [section.kind, section]));
    this.meshes = new Map(this.rows<typeof MESHES>('meshes').map((mesh) => [mesh.look, mesh]));
    const files = new Map(
      this.rows<typeof FILES>('files').map((file) => [BakedAssets.keyOf(file.path), file]),
    );
    this.files = {
      read: async (path) => {
        const file = files.get(BakedAssets.keyOf(path));
        return file && this.bytesAt(file.offset, file.size);
      },
      list: async () => [],
    };
  }

  private static keyOf(path: string): string {
    return foldName(resolveWithin('', path) ?? path);
  }

  /** As `LookSurfaces.of` gave them, in Hillfort's own axes. Nothing for a look that is not baked. */
  surfacesOf(look: Look): Surface[] | undefined {
    const mesh = this.meshes.get(lookKey(look));
    if (!mesh) return undefined;
    const surfaces = this.rows<typeof SURFACES>('surfaces');
    rowAt(surfaces, mesh.firstSurface + mesh.surfaceCount - 1);
    return surfaces
      .slice(mesh.firstSurface, mesh.firstSurface + mesh.surfaceCount)
      .map((surface) => this.surfaceOf(surface));
  }

  private rows<Columns>(kind: string): RowOf<Columns>[] {
    if (!this.tables.has(kind)) this.tables.set(kind, rowsOf(this.sections.get(kind)));
    return this.tables.get(kind) as RowOf<Columns>[];
  }

  private bytesAt(offset: number, size: number): Uint8Array {
    const data = this.sections.get('assetData');
    return within(numbersIn(data, 'byte', 'u8', data?.rows ?? 0), offset, size);
  }

  private surfaceOf(row: RowOf<typeof SURFACES>): Surface {
    const [vertices, triangles] = [this.sections.get('vertices'), this.sections.get('triangles')];
    const attribute = (name: string, width: number): Float32Array => {
      const all = numbersIn(vertices, name, 'f32', width * (vertices?.rows ?? 0));
      return within(all, width * row.firstVertex, width * row.vertexCount);
    };
    const corners = numbersIn(triangles, 'corners', 'u32', 3 * (triangles?.rows ?? 0));
    const indices = within(corners, 3 * row.firstTriangle, 3 * row.triangleCount);
    if (indices.some((vertex) => vertex >= row.vertexCount))
      throw damaged('a triangle refers to a vertex that is not there');
    const colors = attribute('color', 4);
    return {
      positions: pointsIn(this.axes, attribute('position', 3)),
      normals: pointsIn({ ...this.axes, unitsPerMetre: 1 }, attribute('normal', 3)),
      uvs: ['uv', 'uv2']
        .filter((name) => vertices!.columns.has(name))
        .map((name) => attribute(name, 2)),
      colors: colors.every((value) => value === 1) ? undefined : colors,
      indices,
      material: this.materialOf(rowAt(this.rows<typeof MATERIALS>('materials'), row.material)),
    };
  }

  private readonly imageOf = memoized((row: RowOf<typeof IMAGES>): Texture => {
    const bytes = this.bytesAt(row.sourceOffset, row.sourceSize);
    return this.document.createTexture().setImage(bytes).setMimeType(row.sourceType);
  });

  private readonly materialOf = memoized((row: RowOf<typeof MATERIALS>): Material => {
    const { document } = this;
    const strength = Math.max(1, ...row.emissive);
    const material = document
      .createMaterial(row.name)
      .setBaseColorFactor(row.color as Quat)
      .setMetallicFactor(row.metallic)
      .setRoughnessFactor(row.roughness)
      .setEmissiveFactor(scaled(row.emissive as Vec3, 1 / strength))
      .setNormalScale(row.normalScale)
      .setOcclusionStrength(row.occlusionStrength)
      .setAlphaMode(row.alphaMode as GLTF.MaterialAlphaMode)
      .setAlphaCutoff(row.alphaCutoff)
      .setDoubleSided(row.doubleSided);
    const extensions = [
      row.unlit && document.createExtension(KHRMaterialsUnlit).createUnlit(),
      strength > 1 &&
        document
          .createExtension(KHRMaterialsEmissiveStrength)
          .createEmissiveStrength()
          .setEmissiveStrength(strength),
      row.transmission > 0 &&
        document
          .createExtension(KHRMaterialsTransmission)
          .createTransmission()
          .setTransmissionFactor(row.transmission),
    ];
    for (const extension of extensions)
      if (extension) material.setExtension(extension.extensionName, extension);
    for (const slot of Object.keys(TEXTURE_SLOTS) as TextureSlot[])
      if (row[slot] >= 0) this.addTexture(material, slot, row[slot]);
    return material;
  });

  private addTexture(material: Material, slot: TextureSlot, row: number): void {
    const { image, uvSet, wrap, filter } = rowAt(this.rows<typeof TEXTURES>('textures'), row);
    const texture = this.imageOf(rowAt(this.rows<typeof IMAGES>('images'), image));
    material[`set${TEXTURE_SLOTS[slot]}Texture`](texture);
    material[`get${TEXTURE_SLOTS[slot]}TextureInfo`]()!
      .setTexCoord(uvSet)
      .setWrapS(wrap[0] as GLTF.TextureWrapMode)
      .setWrapT(wrap[1] as GLTF.TextureWrapMode)
      .setMinFilter(filter[0] as GLTF.TextureMinFilter)
      .setMagFilter(filter[1] as GLTF.TextureMagFilter);
  }
}
