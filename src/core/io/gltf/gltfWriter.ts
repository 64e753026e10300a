import {
  Document,
  ImageUtils,
  type Accessor,
  type GLTF,
  type Material,
  type Mesh,
  type Node,
  type Texture,
} from '@gltf-transform/core';
import type { Look } from '../../scene/entities/visuals';
import { clamp } from '../../base/math/scalar';
import type { Transform, Vec3 } from '../../base/math/transform';
import { lookSurfaces, type ModelContext } from './lookSurfaces';
import { TEXTURE_SLOTS, type Paint, type Surface } from './surface';

/** The largest 16-bit index would restart a strip. */
const MAX_SHORT_INDEX = 65534;

/** A glTF document that holds each mesh, material and image once. */
export class GltfWriter {
  readonly document = new Document();
  private readonly meshes = new Map<string, Mesh>();
  /** Plain colours are shared by value, and textured paints by identity. */
  private readonly materials = new Map<Paint | string, Material>();
  private readonly textures = new Map<Uint8Array, Texture>();

  constructor(private readonly context: ModelContext) {
    this.document.getRoot().getAsset().generator = 'Hillfort';
  }

  node(parent: Node, name: string, transform?: Transform): Node {
    const node = this.document.createNode(name);
    if (transform)
      node
        .setTranslation(transform.position)
        .setRotation(transform.quaternion)
        .setScale(transform.scale);
    parent.addChild(node);
    return node;
  }

  accessor(type: GLTF.AccessorType, values: Float32Array | Uint32Array | Uint16Array): Accessor {
    // An empty buffer is an error, so there is none until it is needed.
    const buffer = this.document.getRoot().listBuffers()[0] ?? this.document.createBuffer();
    return this.document
      .createAccessor('', buffer)
      .setType(type)
      .setArray(values as Float32Array<ArrayBuffer>);
  }

  mesh(name: string, surfaces: readonly Surface[]): Mesh {
    const mesh = this.document.createMesh(name);
    for (const { positions, normals, uvs, colors, indices, paint } of surfaces) {
      const primitive = this.document
        .createPrimitive()
        .setMaterial(this.material(uvs ? paint : { ...paint, images: undefined }));
      const attributes = {
        POSITION: positions,
        NORMAL: normals,
        TEXCOORD_0: uvs,
        COLOR_0: colors?.map((value) => clamp(value, 0, 1)),
      };
      for (const [semantic, values] of Object.entries(attributes))
        if (values)
          primitive.setAttribute(semantic, this.accessor(values === uvs ? 'VEC2' : 'VEC3', values));
      if (indices)
        primitive.setIndices(
          this.accessor(
            'SCALAR',
            positions.length / 3 > MAX_SHORT_INDEX ? indices : new Uint16Array(indices),
          ),
        );
      mesh.addPrimitive(primitive);
    }
    return mesh;
  }

  async meshOf(look: Look): Promise<Mesh> {
    const key = `${look.source}:${look.name}`;
    if (!this.meshes.has(key))
      this.meshes.set(key, this.mesh(look.name, await lookSurfaces(this.context, look)));
    return this.meshes.get(key)!;
  }

  private material(paint: Paint): Material {
    const key = paint.images ? paint : JSON.stringify(paint);
    if (this.materials.has(key)) return this.materials.get(key)!;
    const material = this.document
      .createMaterial(paint.name)
      .setBaseColorFactor(paint.color.map((value) => clamp(value, 0, 1)) as [...Vec3, number])
      .setMetallicFactor(paint.metallic ?? 0)
      .setRoughnessFactor(paint.roughness ?? 1)
      .setEmissiveFactor(paint.emissive ?? [0, 0, 0])
      .setAlphaMode(paint.alphaMode ?? 'OPAQUE')
      .setDoubleSided(paint.doubleSided ?? false);
    for (const slot of TEXTURE_SLOTS) {
      const image = paint.images?.[slot];
      if (image) material[`set${slot}Texture`](this.texture(paint.name, image));
    }
    return this.materials.set(key, material).get(key)!;
  }

  private texture(name: string, image: Uint8Array): Texture | null {
    const mimeType = ImageUtils.getMimeType(image);
    if (mimeType !== 'image/png' && mimeType !== 'image/jpeg') {
      this.context.warn(
        `A texture of the material "${name}" is missing, or is not a PNG or JPEG, and is left out.`,
      );
      return null;
    }
    if (!this.textures.has(image))
      this.textures.set(
        image,
        this.document.createTexture(name).setImage(image).setMimeType(mimeType),
      );
    return this.textures.get(image)!;
  }
}
