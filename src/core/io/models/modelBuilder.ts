import {
  Document,
  type Accessor,
  type GLTF,
  type Material,
  type Primitive,
  type Texture,
  type TypedArray,
} from '@gltf-transform/core';
import { EXTTextureWebP } from '@gltf-transform/extensions';
import { clamp } from '../../base/math/scalar';
import type { Vec3 } from '../../base/math/transform';
import { ImageCache, mimeTypeOf } from './images';
import { vertexCount, type Geometry, type Surface } from './surface';

/** The largest 16-bit index would restart a strip. */
const MAX_SHORT_INDEX = 65534;
/** For a surface that has neither a material nor colours. */
const PLAIN_COLOR: Vec3 = [0.48, 0.46, 0.4];

/** Fills a glTF document, which holds each image once. */
export class ModelBuilder {
  private readonly textures = new ImageCache((bytes) => {
    const mimeType = mimeTypeOf(bytes)!;
    if (mimeType === 'image/webp') this.document.createExtension(EXTTextureWebP).setRequired(true);
    return this.document.createTexture().setImage(bytes).setMimeType(mimeType);
  });
  private readonly plainMaterials = new Map<boolean, Material>();

  constructor(readonly document = new Document()) {}

  accessor(type: GLTF.AccessorType, values: ArrayBufferView): Accessor {
    // An empty buffer is an error, so there is none until it is needed.
    const buffer = this.document.getRoot().listBuffers()[0] ?? this.document.createBuffer();
    return this.document
      .createAccessor('', buffer)
      .setType(type)
      .setArray(values as TypedArray);
  }

  /** The image must be a PNG, JPEG or WebP. */
  texture(image: Uint8Array, name = ''): Texture {
    const texture = this.textures.get(image);
    return texture.setName(texture.getName() || name);
  }

  /** Matte, in a linear colour. */
  material(name: string, color: Vec3 = [1, 1, 1], opacity = 1): Material {
    const factor = [...color, opacity].map((value) => clamp(value, 0, 1));
    return this.document
      .createMaterial(name)
      .setBaseColorFactor(factor as [...Vec3, number])
      .setAlphaMode(opacity < 1 ? 'BLEND' : 'OPAQUE')
      .setMetallicFactor(0);
  }

  /** For a surface that names no material. It is white where the vertices have colours. */
  plainMaterial(hasColors: boolean): Material {
    if (!this.plainMaterials.has(hasColors))
      this.plainMaterials.set(
        hasColors,
        this.material('Plain', hasColors ? undefined : PLAIN_COLOR),
      );
    return this.plainMaterials.get(hasColors)!;
  }

  primitive(geometry: Geometry, material: Material): Primitive {
    const { positions, normals, tangents, uvs = [], colors, indices } = geometry;
    const vertices = vertexCount(geometry);
    const primitive = this.document.createPrimitive().setMaterial(material);
    const attributes = {
      POSITION: positions,
      NORMAL: normals,
      TANGENT: tangents,
      COLOR_0: colors?.map((value) => clamp(value || 0, 0, 1)),
      ...Object.fromEntries(
        uvs.map((set, index) => [
          `TEXCOORD_${index}`,
          set.map((value) => (Number.isFinite(value) ? value : 0)),
        ]),
      ),
    };
    for (const [semantic, values] of Object.entries(attributes)) {
      if (!values) continue;
      const type = `VEC${values.length / vertices}` as GLTF.AccessorType;
      primitive.setAttribute(semantic, this.accessor(type, values));
    }
    if (!indices) return primitive;
    const packed = vertices > MAX_SHORT_INDEX ? indices : new Uint16Array(indices);
    return primitive.setIndices(this.accessor('SCALAR', packed));
  }

  /** The document, as a model of one mesh. */
  finish(name: string, surfaces: readonly Surface[]): Document {
    const { document } = this;
    const mesh = document.createMesh(name);
    for (const surface of surfaces)
      if (vertexCount(surface) > 0) mesh.addPrimitive(this.primitive(surface, surface.material));
    const scene = document.createScene(name).addChild(document.createNode(name).setMesh(mesh));
    document.getRoot().setDefaultScene(scene);
    return document;
  }
}
