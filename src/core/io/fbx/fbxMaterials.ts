import { TextureInfo, type Material } from '@gltf-transform/core';
import { KHRTextureTransform } from '@gltf-transform/extensions';
import { ClampToEdgeWrapping, type Color, type MeshPhongMaterial, type Texture } from 'three';
import { clamp } from '../../base/math/scalar';
import type { Vec3 } from '../../base/math/transform';
import { stemOf } from '../../base/paths';
import type { ModelBuilder } from '../models/modelBuilder';
import { isCutOut } from '../models/readTexture';

/** The image of a texture, unless it is missing or cannot be shown. */
export type ImageOf = (file: string) => Promise<Uint8Array | undefined>;

/** The loader takes colours for sRGB. Blender writes and reads them as linear, so that is undone. */
const asWritten = (color: Color, factor = 1): Vec3 =>
  color
    .clone()
    .convertLinearToSRGB()
    .toArray()
    .map((value) => clamp(value * factor, 0, 1)) as Vec3;

function placeTexture({ document }: ModelBuilder, info: TextureInfo, texture: Texture): void {
  const { wrapS, wrapT, repeat, offset } = texture;
  if (wrapS === ClampToEdgeWrapping) info.setWrapS(TextureInfo.WrapMode.CLAMP_TO_EDGE);
  if (wrapT === ClampToEdgeWrapping) info.setWrapT(TextureInfo.WrapMode.CLAMP_TO_EDGE);
  if (repeat.x === 1 && repeat.y === 1 && offset.lengthSq() === 0) return;
  const transform = document.createExtension(KHRTextureTransform).createTransform();
  // In an FBX, v runs up the image.
  transform.setScale([repeat.x, repeat.y]).setOffset([offset.x, 1 - repeat.y - offset.y]);
  info.setExtension(KHRTextureTransform.EXTENSION_NAME, transform);
}

/** The glTF material for one of an FBX's. As in Blender, a texture replaces the colour beside it. */
export async function convertMaterial(
  builder: ModelBuilder,
  source: MeshPhongMaterial,
  imageOf: ImageOf,
): Promise<Material> {
  const material = builder
    .material(source.name, asWritten(source.color), source.opacity || 1)
    .setRoughnessFactor(clamp(1 - Math.sqrt(source.shininess ?? 0) / 10, 0, 1))
    .setEmissiveFactor(asWritten(source.emissive, source.emissiveIntensity));
  const maps = [
    ['BaseColor', source.map],
    ['Emissive', source.emissiveMap],
    ['Normal', source.normalMap],
    ['Occlusion', source.aoMap],
  ] as const;
  for (const [slot, texture] of maps) {
    const file: string | undefined = texture?.userData.file;
    const image = file && (await imageOf(file));
    if (!image) continue;
    material[`set${slot}Texture`](builder.texture(image, stemOf(texture!.name ?? '')));
    placeTexture(builder, material[`get${slot}TextureInfo`]()!, texture!);
    if (slot === 'Emissive') material.setEmissiveFactor([1, 1, 1]);
    if (slot !== 'BaseColor') continue;
    material.setBaseColorFactor([1, 1, 1, material.getAlpha()]);
    if (material.getAlpha() === 1 && isCutOut({}, image))
      material.setAlphaMode('MASK').setDoubleSided(true);
  }
  return material;
}
