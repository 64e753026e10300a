import type { Material } from '@gltf-transform/core';
import type { PBRSpecularGlossiness } from '@gltf-transform/extensions';
import { clamp, lerp } from '../../base/math/scalar';
import type { Vec3 } from '../../base/math/transform';
import { hasAlphaChannel } from './images';
import type { ModelBuilder } from './modelBuilder';
import { ALPHA, packChannels, pixelsOf } from './pixels';

/** The share of light that any surface but a metal reflects head on. */
const DIELECTRIC = 0.04;

/** Restates a material of the retired specular-glossiness kind, which most importers now ignore. */
export function convertSpecularGlossiness(builder: ModelBuilder, material: Material): void {
  const old = material.getExtension<PBRSpecularGlossiness>('KHR_materials_pbrSpecularGlossiness');
  if (!old) return;
  const [diffuse, specular] = [old.getDiffuseFactor(), old.getSpecularFactor()];
  const glossiness = old.getGlossinessFactor();
  const [texture, glossMap] = [old.getDiffuseTexture(), old.getSpecularGlossinessTexture()];
  // A metal is what reflects much and scatters little. With a texture, the factors do not say.
  const [reflected, scattered] = [Math.max(...specular), Math.max(...diffuse.slice(0, 3))];
  const metallic =
    texture || glossMap || reflected <= DIELECTRIC ? 0 : clamp(1 - scattered / reflected, 0, 1);
  const color = specular.map((value, at) => lerp(diffuse[at], value, metallic)) as Vec3;
  material
    .setBaseColorFactor([...color, diffuse[3]])
    .setBaseColorTexture(texture)
    .setMetallicFactor(metallic)
    .setRoughnessFactor(1 - glossiness)
    .setMetallicRoughnessTexture(null);
  if (texture) material.getBaseColorTextureInfo()!.copy(old.getDiffuseTextureInfo()!);

  const image = glossMap?.getImage();
  const pixels = image && hasAlphaChannel(image) ? pixelsOf(image) : undefined;
  if (pixels) {
    const adjust = (gloss: number): number => 255 - gloss * glossiness;
    const roughness = packChannels([undefined, { pixels, channel: ALPHA, adjust }]);
    material.setRoughnessFactor(1).setMetallicRoughnessTexture(builder.texture(roughness));
    material.getMetallicRoughnessTextureInfo()!.copy(old.getSpecularGlossinessTextureInfo()!);
  }
  old.dispose();
}
