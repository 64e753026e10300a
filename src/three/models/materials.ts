import type { Material as GltfMaterial, Texture as Image, TextureInfo } from '@gltf-transform/core';
import type { EmissiveStrength, Transform, Transmission } from '@gltf-transform/extensions';
import {
  ClampToEdgeWrapping,
  Color,
  DoubleSide,
  FrontSide,
  LinearFilter,
  LinearMipmapLinearFilter,
  LinearMipmapNearestFilter,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshStandardMaterial,
  MirroredRepeatWrapping,
  NearestFilter,
  NearestMipmapLinearFilter,
  NearestMipmapNearestFilter,
  NoColorSpace,
  RepeatWrapping,
  SRGBColorSpace,
  Texture,
  Vector2,
  type ColorSpace,
  type MagnificationTextureFilter,
  type Material,
  type MinificationTextureFilter,
  type Wrapping,
} from 'three';
import { ImageCache } from '../../core/io/models';
import type { Preferences } from '../../core/protocol';
import type { Weather } from '../lighting/weather';

/** By glTF's numbers, which are WebGL's. */
const WRAPPINGS: Readonly<Record<number, Wrapping>> = {
  10497: RepeatWrapping,
  33071: ClampToEdgeWrapping,
  33648: MirroredRepeatWrapping,
};
const FILTERS: Readonly<Record<number, MinificationTextureFilter>> = {
  9728: NearestFilter,
  9729: LinearFilter,
  9984: NearestMipmapNearestFilter,
  9985: LinearMipmapNearestFilter,
  9986: NearestMipmapLinearFilter,
  9987: LinearMipmapLinearFilter,
};
/** Glass is drawn as a tint, since refraction would draw the whole scene twice. */
const GLASS_OPACITY = 0.3;

function applySampler(texture: Texture, info: TextureInfo): void {
  texture.wrapS = WRAPPINGS[info.getWrapS()] ?? RepeatWrapping;
  texture.wrapT = WRAPPINGS[info.getWrapT()] ?? RepeatWrapping;
  texture.minFilter = FILTERS[info.getMinFilter()!] ?? LinearMipmapLinearFilter;
  texture.magFilter = (FILTERS[info.getMagFilter()!] ?? LinearFilter) as MagnificationTextureFilter;
  const transform = info.getExtension<Transform>('KHR_texture_transform');
  texture.channel = Math.min(transform?.getTexCoord() ?? info.getTexCoord(), 3);
  if (!transform) return;
  // glTF scales before it turns, and three.js after.
  const [[left, top], [wide, high]] = [transform.getOffset(), transform.getScale()];
  const [cos, sin] = [Math.cos(transform.getRotation()), Math.sin(transform.getRotation())];
  texture.matrix.set(cos * wide, sin * high, left, -sin * wide, cos * high, top, 0, 0, 1);
  texture.matrixAutoUpdate = false;
}

/** Makes three.js materials of a model's. An image that several share is decoded and uploaded once. */
export class Materials {
  /** Clones of a texture share its pixels. `undefined` for an image that cannot be decoded. */
  private readonly images = new ImageCache(async (bytes) => {
    const image = await createImageBitmap(new Blob([bytes as BlobPart]), {
      premultiplyAlpha: 'none',
      colorSpaceConversion: 'none',
    }).catch(() => undefined);
    return image && Object.assign(new Texture(image), { flipY: false });
  });

  constructor(
    private readonly quality: Preferences['quality'],
    private readonly weather: Weather,
  ) {}

  /** Lets go of the images. Those that are in use stay with their materials. */
  forgetImages(): void {
    this.images.clear();
  }

  async create(
    source: GltfMaterial,
    vertexColors: boolean,
    warn: (message: string) => void,
  ): Promise<Material> {
    const textureOf = async (
      image: Image | null,
      info: TextureInfo | null,
      colorSpace: ColorSpace = NoColorSpace,
    ): Promise<Texture | null> => {
      const texture = image && (await this.images.get(image.getImage()!))?.clone();
      if (image && !texture)
        warn(`A texture of "${source.getName()}" is damaged, and is left out.`);
      if (!texture) return null;
      applySampler(texture, info!);
      return Object.assign(texture, { colorSpace });
    };
    const mode = source.getAlphaMode();
    const clarity =
      source.getExtension<Transmission>('KHR_materials_transmission')?.getTransmissionFactor() ?? 0;
    const transparent = mode === 'BLEND' || clarity > 0;
    const unlit = {
      name: source.getName(),
      color: new Color().fromArray(source.getBaseColorFactor()),
      map: await textureOf(
        source.getBaseColorTexture(),
        source.getBaseColorTextureInfo(),
        SRGBColorSpace,
      ),
      opacity: (mode === 'OPAQUE' ? 1 : source.getAlpha()) * (1 - clarity * (1 - GLASS_OPACITY)),
      alphaTest: mode === 'MASK' ? source.getAlphaCutoff() : 0,
      transparent,
      depthWrite: !transparent,
      side: source.getDoubleSided() ? DoubleSide : FrontSide,
      vertexColors,
    };
    if (source.getExtension('KHR_materials_unlit')) return new MeshBasicMaterial(unlit);

    const glow = source.getExtension<EmissiveStrength>('KHR_materials_emissive_strength');
    const matte = {
      ...unlit,
      emissive: new Color().fromArray(source.getEmissiveFactor()),
      emissiveIntensity: glow?.getEmissiveStrength() ?? 1,
      emissiveMap: await textureOf(
        source.getEmissiveTexture(),
        source.getEmissiveTextureInfo(),
        SRGBColorSpace,
      ),
      normalMap: await textureOf(source.getNormalTexture(), source.getNormalTextureInfo()),
      // Tangents are derived from the UVs, whose v runs the other way from a normal map's green.
      normalScale: new Vector2(source.getNormalScale(), -source.getNormalScale()),
      aoMap: await textureOf(source.getOcclusionTexture(), source.getOcclusionTextureInfo()),
      aoMapIntensity: source.getOcclusionStrength(),
    };
    const [metalness, roughness] = [source.getMetallicFactor(), source.getRoughnessFactor()];
    const image = source.getMetallicRoughnessTexture();
    if (this.quality === 'low' || (metalness === 0 && roughness === 1 && !image))
      return new MeshLambertMaterial(matte);
    const map = await textureOf(image, source.getMetallicRoughnessTextureInfo());
    const maps = { metalnessMap: map, roughnessMap: map };
    return this.weather.reflectedIn(
      new MeshStandardMaterial({ ...matte, ...maps, metalness, roughness }),
    );
  }
}

export function disposeMaterial(material: Material): void {
  for (const value of Object.values(material)) if (value instanceof Texture) value.dispose();
  material.dispose();
}
