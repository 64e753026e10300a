import { TextureInfo, type Material } from '@gltf-transform/core';
import { KHRTextureTransform } from '@gltf-transform/extensions';
import { clamp } from '../../base/math/scalar';
import type { Vec3 } from '../../base/math/transform';
import { stemOf } from '../../base/paths';
import { hasAlphaChannel } from './images';
import type { ModelBuilder } from './modelBuilder';
import { mapOf, statementsIn, wordsOf } from './objSyntax';
import { ALPHA, BLUE, GREEN, packChannels, pixelsOf, RED } from './pixels';
import type { ModelSource } from './readModel';
import { isCutOut, readTexture } from './readTexture';

/** One material of an MTL file: what follows each keyword. */
export interface MtlEntry {
  readonly name: string;
  readonly library: string;
  readonly values: Map<string, string>;
}

type TextureMap = ReturnType<typeof mapOf> & { readonly image: Uint8Array };
type Slot = 'BaseColor' | 'Emissive' | 'Normal' | 'MetallicRoughness';

export function mtlEntries(library: string, bytes: Uint8Array): MtlEntry[] {
  const entries: MtlEntry[] = [];
  for (const { keyword, rest } of statementsIn(bytes)) {
    if (keyword === 'newmtl') entries.push({ name: rest, library, values: new Map() });
    else entries.at(-1)?.values.set(keyword, rest);
  }
  return entries;
}

/** Turns an entry into a material. Where the format leaves room, it reads it as Blender does. */
export class MtlMaterial {
  private readonly material: Material;

  constructor(
    private readonly source: ModelSource,
    private readonly builder: ModelBuilder,
    private readonly entry: MtlEntry,
  ) {
    const opacity = this.number('d') ?? 1 - (this.number('tr') ?? 0);
    // Exporters disagree on which way these run, and none means a material to be invisible.
    this.material = builder.material(entry.name, this.color('kd') ?? [0.8, 0.8, 0.8], opacity || 1);
  }

  async read(): Promise<Material> {
    const shininess = clamp(this.number('ns') ?? 0, 0, 1000);
    this.material
      .setRoughnessFactor(clamp(this.number('pr') ?? 1 - Math.sqrt(shininess / 1000), 0, 1))
      .setMetallicFactor(clamp(this.number('pm') ?? 0, 0, 1))
      .setEmissiveFactor(this.color('ke') ?? [0, 0, 0]);
    await this.readColorMaps();
    await this.readSurfaceMaps();
    const glow = await this.map('map_ke');
    if (glow) this.use('Emissive', glow).setEmissiveFactor([1, 1, 1]);
    const normal = await this.map('norm', 'map_bump', 'bump');
    if (normal) this.use('Normal', normal).setNormalScale(Number(normal.options.get('bm')) || 1);
    return this.material;
  }

  private async readColorMaps(): Promise<void> {
    const { material } = this;
    const [color, mask] = [await this.map('map_kd'), await this.map('map_d')];
    // The texture replaces the colour: Maya writes black beside one.
    if (color) this.use('BaseColor', color).setBaseColorFactor([1, 1, 1, material.getAlpha()]);
    if (mask && mask.file !== color?.file) {
      const [colors, holes] = [color && pixelsOf(color.image), pixelsOf(mask.image)];
      if (holes && (colors || !color)) {
        const image = packChannels([
          ...[RED, GREEN, BLUE].map((channel) => colors && { pixels: colors, channel }),
          { pixels: holes, channel: isCutOut({}, mask.image) ? ALPHA : RED },
        ]);
        this.use('BaseColor', { ...(color ?? mask), image });
      } else if (!color || !hasAlphaChannel(color.image)) this.cannotJoin(mask, 'colour');
    }
    const image = material.getBaseColorTexture()?.getImage();
    if (image && material.getAlpha() === 1 && isCutOut(this.source, image))
      material.setAlphaMode('MASK');
    material.setDoubleSided(mask !== undefined);
  }

  /** glTF keeps roughness in an image's green, and metal in its blue. */
  private async readSurfaceMaps(): Promise<void> {
    const [rough, metal] = [await this.map('map_pr'), await this.map('map_pm')];
    const maps = [rough, metal].filter((map) => map !== undefined);
    if (maps.length === 0) return;
    const [roughness, metalness] = [rough, metal].map((map) => {
      const pixels = map && pixelsOf(map.image);
      if (map && !pixels) this.cannotJoin(map, 'other');
      return pixels && { pixels, channel: RED };
    });
    if (!roughness && !metalness) return;
    const image = packChannels([undefined, roughness, metalness]);
    this.use('MetallicRoughness', { ...maps[0], image });
    if (roughness) this.material.setRoughnessFactor(1);
    if (metalness) this.material.setMetallicFactor(1);
  }

  private cannotJoin({ file }: TextureMap, partner: string): void {
    this.source.warn(
      `The map "${file}" is left out: it can be joined with the material's ${partner} maps only if all are PNG.`,
    );
  }

  private use(slot: Slot, { file, image, options }: TextureMap): Material {
    const { builder, material } = this;
    material[`set${slot}Texture`](builder.texture(image, stemOf(file)));
    const info = material[`get${slot}TextureInfo`]()!;
    const { CLAMP_TO_EDGE } = TextureInfo.WrapMode;
    if (options.get('clamp')?.[0] === 'on') info.setWrapS(CLAMP_TO_EDGE).setWrapT(CLAMP_TO_EDGE);
    const numbers = (name: string): number[] =>
      options.get(name)?.map((word) => Number(word) || 0) ?? [];
    const [[wide = 1, high = 1], [left = 0, bottom = 0]] = [numbers('s'), numbers('o')];
    if (wide === 1 && high === 1 && left === 0 && bottom === 0) return material;
    const transform = builder.document.createExtension(KHRTextureTransform).createTransform();
    // In an OBJ, v runs up the image.
    transform.setScale([wide, high]).setOffset([left, 1 - high - bottom]);
    info.setExtension(KHRTextureTransform.EXTENSION_NAME, transform);
    return material;
  }

  private async map(...keywords: string[]): Promise<TextureMap | undefined> {
    const rest = keywords.map((keyword) => this.entry.values.get(keyword)).find(Boolean);
    if (!rest) return undefined;
    const map = mapOf(rest);
    const image = await readTexture(this.source, this.entry.library, map.file);
    return image && { ...map, image };
  }

  private numbers(keyword: string): number[] {
    const { name, values } = this.entry;
    const words = wordsOf(values.get(keyword) ?? '').filter((word) => word !== '-halo');
    if (words.every((word) => Number.isFinite(Number(word)))) return words.map(Number);
    this.source.warn(`"${values.get(keyword)}" in the material "${name}" is not read as numbers.`);
    return [];
  }

  private number(keyword: string): number | undefined {
    return this.numbers(keyword)[0];
  }

  private color(keyword: string): Vec3 | undefined {
    const [red, green = red, blue = red] = this.numbers(keyword).map((value) => clamp(value, 0, 1));
    return red === undefined ? undefined : [red, green, blue];
  }
}
