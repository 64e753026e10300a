import {
  PropertyType,
  type ExtensionProperty,
  type Material,
  type Texture,
  type TextureInfo,
  type Document,
  type Extension,
  type Mesh,
  type Node,
  type Property,
} from '@gltf-transform/core';
import { ALL_EXTENSIONS, type Transform as UvTransform } from '@gltf-transform/extensions';
import { lookKey } from '../../scene/collision/collisionModels';
import type { Look } from '../../scene/entities/visuals';
import type { Transform, Vec3 } from '../../base/math/transform';
import type { Catalog } from '../../model/catalog/catalog';
import { fitsFloat, tooLargeForFloat } from '../exporting/floats';
import type { GlbTarget } from '../exporting/targets';
import { LookSurfaces } from '../models/lookSurfaces';
import { ModelBuilder } from '../models/modelBuilder';
import type { ModelContext } from '../models/readModel';
import {
  flatGeometry,
  indicesOf,
  joined,
  vertexCount,
  type Geometry,
  type Surface,
} from '../models/surface';

const isTexture = (each: Property): each is Texture => each.propertyType === PropertyType.TEXTURE;
const isTextureInfo = (each: Property): each is TextureInfo =>
  each.propertyType === PropertyType.TEXTURE_INFO;

/** A material and all that hangs from it. */
function propertiesOf(material: Material): Set<Property> {
  const found = new Set<Property>([material]);
  for (const property of found)
    for (const child of material.getGraph().listChildren(property)) found.add(child);
  return found;
}

/** How many sets of texture coordinates a material reads. */
function uvSetsOf(material: Material): number {
  const properties = [...propertiesOf(material)];
  if (!properties.some(isTexture)) return 0;
  const setOf = (info: TextureInfo): number =>
    info.getExtension<UvTransform>('KHR_texture_transform')?.getTexCoord() ?? info.getTexCoord();
  return 1 + Math.max(...properties.filter(isTextureInfo).map(setOf));
}

/** Gives each triangle corners of its own, and its normal. */
function shadedFlat(geometry: Geometry): Geometry {
  const corners = Array.from(indicesOf(geometry));
  const perCorner = (values: Float32Array): number[][] => {
    const width = values.length / vertexCount(geometry);
    return corners.map((vertex) => [...values.subarray(vertex * width, (vertex + 1) * width)]);
  };
  const spread = (values: Float32Array): Float32Array => new Float32Array(perCorner(values).flat());
  return {
    ...flatGeometry(perCorner(geometry.positions) as Vec3[]),
    uvs: geometry.uvs?.map(spread),
    colors: geometry.colors && spread(geometry.colors),
  };
}

/** A glTF document that holds each mesh, material and image once. */
export class GltfWriter extends ModelBuilder {
  readonly looks: LookSurfaces;
  private readonly meshes = new Map<string, Mesh>();
  private readonly copies = new Map<Material, Material>();
  private readonly materialsByName = new Map<string, Material[]>();

  constructor(
    context: ModelContext,
    catalog: Catalog,
    readonly target?: GlbTarget,
  ) {
    super();
    this.looks = new LookSurfaces(context, catalog, 'A stand-in is exported.');
    this.document.getRoot().getAsset().generator = 'Hillfort';
  }

  nodeName(name: string): string {
    return this.target?.nodeName?.(name) ?? name;
  }

  node(parent: Node, name: string, transform?: Transform): Node {
    if (transform && ![...transform.position, ...transform.scale].every(fitsFloat))
      throw tooLargeForFloat(`The transform of "${name}"`);
    const node = this.document.createNode(this.nodeName(name));
    if (transform)
      node
        .setTranslation(transform.position)
        .setRotation(transform.quaternion)
        .setScale(transform.scale);
    parent.addChild(node);
    return node;
  }

  mesh(name: string, surfaces: readonly Surface[]): Mesh {
    const mesh = this.document.createMesh(this.nodeName(name));
    const own = surfaces.map((each) => ({
      ...(this.target?.needsNormals && !each.normals ? shadedFlat(each) : each),
      material: this.ownMaterial(each.material),
    }));
    for (const surface of joined(own)) {
      if (!surface.positions.every(fitsFloat)) throw tooLargeForFloat(`The mesh of "${name}"`);
      // A texture without coordinates is an error in glTF. It shows its first texel, as in the view.
      const uvs = [...(surface.uvs ?? [])];
      const wanted = Math.min(uvSetsOf(surface.material), 8);
      while (uvs.length < wanted) uvs.push(new Float32Array(2 * vertexCount(surface)));
      mesh.addPrimitive(this.primitive({ ...surface, uvs }, surface.material));
    }
    return mesh;
  }

  async meshOf(look: Look): Promise<Mesh> {
    const key = lookKey(look);
    if (!this.meshes.has(key))
      this.meshes.set(key, this.mesh(look.nodes?.node ?? look.name, await this.looks.of(look)));
    return this.meshes.get(key)!;
  }

  /** This document's copy of another's material, which it shares with those that are the same. */
  private ownMaterial(source: Material): Material {
    if (!this.copies.has(source)) {
      const copy = this.document.createMaterial().copy(source, (child) => this.copyOf(child));
      const alike = this.materialsByName.get(copy.getName()) ?? [];
      const same = alike.find((material) => material.equals(copy));
      if (same) copy.dispose();
      else this.materialsByName.set(copy.getName(), [...alike, copy]);
      this.copies.set(source, same ?? copy);
    }
    return this.copies.get(source)!;
  }

  private copyOf(source: Property): Property {
    if (isTexture(source)) return this.texture(source.getImage()!, source.getName());
    // It is part of its owner, which copies it.
    if (isTextureInfo(source)) return source;
    const { extensionName } = source as ExtensionProperty;
    const extension = ALL_EXTENSIONS.find(({ EXTENSION_NAME }) => EXTENSION_NAME === extensionName);
    this.document.createExtension(extension as unknown as new (document: Document) => Extension);
    const Kind = source.constructor as new (graph: unknown) => Property;
    return new Kind(this.document.getGraph()).copy(source, (child) => this.copyOf(child));
  }
}
