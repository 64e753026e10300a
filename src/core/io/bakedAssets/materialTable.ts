import { TextureInfo, type Material } from '@gltf-transform/core';
import type { EmissiveStrength, Transform, Transmission } from '@gltf-transform/extensions';
import { scaled } from '../../base/math/transform';
import { sameValue } from '../../records/json';
import type { Section } from '../baked/section';
import { MATERIALS, TEXTURE_SLOTS, TEXTURES, type TextureSlot } from './columns';
import type { ImageTable } from './imageTable';
import { SectionBuilder } from './sectionBuilder';

/** Which of a model's sets of coordinates a texture reads, and the 2×3 matrix that moves them, by rows. */
export interface UvMapping {
  readonly set: number;
  readonly matrix: readonly number[];
}

export interface BakedMaterial {
  readonly row: number;
  /** What the vertices' `uv` and `uv2` are made from. */
  readonly mappings: readonly UvMapping[];
}

const UV_SETS = 2;

function mappingOf(info: TextureInfo): UvMapping {
  const transform = info.getExtension<Transform>('KHR_texture_transform');
  const [left, top] = transform?.getOffset() ?? [0, 0];
  const [wide, high] = transform?.getScale() ?? [1, 1];
  const turn = transform?.getRotation() ?? 0;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return {
    set: transform?.getTexCoord() ?? info.getTexCoord(),
    matrix: [cos * wide, sin * high, left, 0 - sin * wide, cos * high, top],
  };
}

/** Each distinct material and texture once. */
export class MaterialTable {
  private readonly materials = new SectionBuilder('materials', MATERIALS);
  private readonly textures = new SectionBuilder('textures', TEXTURES);
  private readonly known = new Map<Material, BakedMaterial>();

  constructor(
    private readonly images: ImageTable,
    private readonly warn: (message: string) => void,
  ) {}

  async of(material: Material): Promise<BakedMaterial> {
    if (!this.known.has(material)) this.known.set(material, await this.add(material));
    return this.known.get(material)!;
  }

  build(): Section[] {
    return [this.materials.build(), this.textures.build()];
  }

  private async add(material: Material): Promise<BakedMaterial> {
    const mappings: UvMapping[] = [];
    const textures = {} as Record<TextureSlot, number>;
    for (const slot of Object.keys(TEXTURE_SLOTS) as TextureSlot[])
      textures[slot] = await this.textureRow(material, slot, mappings);
    const glow = material.getExtension<EmissiveStrength>('KHR_materials_emissive_strength');
    const glass = material.getExtension<Transmission>('KHR_materials_transmission');
    const row = this.materials.addOnce({
      name: material.getName(),
      color: material.getBaseColorFactor(),
      metallic: material.getMetallicFactor(),
      roughness: material.getRoughnessFactor(),
      emissive: scaled(material.getEmissiveFactor(), glow?.getEmissiveStrength() ?? 1),
      transmission: glass?.getTransmissionFactor() ?? 0,
      normalScale: material.getNormalScale(),
      occlusionStrength: material.getOcclusionStrength(),
      alphaMode: material.getAlphaMode(),
      alphaCutoff: material.getAlphaCutoff(),
      doubleSided: material.getDoubleSided(),
      unlit: material.getExtension('KHR_materials_unlit') !== null,
      ...textures,
    });
    return { row, mappings };
  }

  /** Adds to `mappings` if the texture needs coordinates of its own. */
  private async textureRow(
    material: Material,
    slot: TextureSlot,
    mappings: UvMapping[],
  ): Promise<number> {
    const texture = material[`get${TEXTURE_SLOTS[slot]}Texture`]();
    if (!texture) return -1;
    const info = material[`get${TEXTURE_SLOTS[slot]}TextureInfo`]()!;
    const name = texture.getName() || texture.getURI() || material.getName();
    const mapping = mappingOf(info);
    const found = mappings.findIndex((other) => sameValue(other, mapping));
    if (found < 0 && mappings.length === UV_SETS) {
      this.warn(
        `The texture "${name}" is left out. A material can lay out its textures in two ways.`,
      );
      return -1;
    }
    const image = await this.images.rowOf(texture.getImage()!, name);
    if (image < 0) return -1;
    return this.textures.addOnce({
      image,
      uvSet: found < 0 ? mappings.push(mapping) - 1 : found,
      wrap: [info.getWrapS(), info.getWrapT()],
      filter: [
        info.getMinFilter() ?? TextureInfo.MinFilter.LINEAR_MIPMAP_LINEAR,
        info.getMagFilter() ?? TextureInfo.MagFilter.LINEAR,
      ],
    });
  }
}
