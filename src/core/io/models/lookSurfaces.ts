import type { Material } from '@gltf-transform/core';
import { IDENTITY, matrixOf, transformOf } from '../../base/math/transform';
import { findDefinition, type Catalog } from '../../model/catalog/catalog';
import { basicShapeOf } from '../../model/catalog/basicShapes';
import type { Part } from '../../model/catalog/definition';
import { modelPart, partsOf } from '../../model/catalog/parts';
import { nodeChoiceOf, type NodeChoice } from '../../model/components/nodeChoice';
import type { Look } from '../../scene/entities/visuals';
import { linearOf, linearOfHex } from '../exporting/colors';
import { ModelBuilder } from './modelBuilder';
import { describeModelError } from './modelFiles';
import { readModel, type ModelContext } from './readModel';
import { restPose } from './restPose';
import { cutOutGeometry, shapeColors, shapeTriangles, STAND_IN, type ShapePart } from './shapes';
import { flatGeometry, transformed, vertexCount, type Surface } from './surface';

const placed = (surface: Surface, part: Part): Surface =>
  transformed(surface, matrixOf(transformOf(part)));

export function partsOfLook(catalog: Catalog, { source, name, nodes }: Look): readonly Part[] {
  if (source === 'standIn') return basicShapeOf(name) ?? [];
  if (source === 'file') return [modelPart(name, IDENTITY, nodes)];
  const definition = findDefinition(catalog, source, name);
  return definition ? partsOf(definition) : [];
}

/** The surfaces of a project's doodads, Objects and model files, with each file read once. */
export class LookSurfaces {
  private readonly builder = new ModelBuilder();
  private readonly models = new Map<string, Promise<Surface[] | undefined>>();

  /** `consequence` ends the warning about a model that cannot be read, and so gets a stand-in. */
  constructor(
    private readonly context: ModelContext,
    private readonly catalog: Catalog,
    private readonly consequence: string,
  ) {}

  /** All that is drawn for a look, with its parts moved into place. */
  async of(look: Look): Promise<Surface[]> {
    const surfaces: Surface[] = [];
    for (const part of partsOfLook(this.catalog, look))
      for (const surface of await this.ofPart(part))
        if (vertexCount(surface) > 0) surfaces.push(placed(surface, part));
    return surfaces.length > 0 ? surfaces : [this.standIn()];
  }

  /** A material that repeats an image of the project. Nothing, after a warning, if that cannot be read. */
  async materialOfImage(path: string): Promise<Material | undefined> {
    const [{ material }] = await this.of({ source: 'file', name: path });
    const image = material.getBaseColorTexture();
    if (!image) return undefined;
    const builder = new ModelBuilder();
    const texture = builder.texture(image.getImage()!, image.getName());
    return builder.material(material.getName()).setBaseColorTexture(texture);
  }

  private async ofPart(part: Part): Promise<Surface[]> {
    if (!('src' in part)) return [this.ofShape(part)];
    const surfaces = await (part.type === 'model'
      ? this.ofFile(part.src, part.materials, nodeChoiceOf(part))
      : this.ofFile(part.src));
    if (!surfaces) return [this.standIn()];
    if (part.type === 'model') return surfaces;
    return [{ ...cutOutGeometry(part), material: surfaces[0].material }];
  }

  private ofFile(
    path: string,
    materials?: readonly string[],
    nodes?: NodeChoice,
  ): Promise<Surface[] | undefined> {
    const key = JSON.stringify([path, materials, nodes]);
    const refuse = (error: unknown): undefined =>
      void this.context.warn(`${describeModelError(path, error)} ${this.consequence}`);
    if (!this.models.has(key))
      this.models.set(
        key,
        readModel(this.context, path, materials, nodes).then(restPose).catch(refuse),
      );
    return this.models.get(key)!;
  }

  private ofShape(part: ShapePart): Surface {
    const corners = shapeTriangles(part);
    const color = part.topColor === undefined ? part.color : '#ffffff';
    const surface = {
      ...flatGeometry(corners),
      material: this.builder.material(color, linearOfHex(color)),
    };
    if (part.topColor === undefined) return surface;
    return {
      ...surface,
      colors: new Float32Array(shapeColors(part, corners).flat().map(linearOf)),
    };
  }

  private standIn(): Surface {
    return placed(this.ofShape(STAND_IN), STAND_IN);
  }
}
