// This file brings in the glTF library and the image decoders, so hosts load it on first use.
import { recordingReads, withCollision, type BakeSources } from '../baked/withCollision';
import type { Axes } from '../exporting/axes';
import type { Sources } from '../exporting/sources';
import type { ModelContext } from '../models/readModel';
import { AssetData } from './assetData';
import { addDrawnMeshes } from './drawnMeshes';
import { fileSection, layerImageSection } from './fileSections';
import { ImageTable, type ImageContext } from './imageTable';
import { MaterialTable } from './materialTable';
import { MeshTable } from './meshTable';
import { shapeSection } from './shapeSection';

export type AssetContext = ImageContext & Pick<ModelContext, 'loadDraco'>;

/** Reads all that a game draws, hits and plays in a level, for `bake`. Those files join its dependencies. */
export async function withAssets(
  given: Sources,
  axes: Axes,
  host: AssetContext,
): Promise<BakeSources> {
  const sources = await withCollision(given, host);
  const { files, dependencies } = recordingReads(sources);
  const context = { ...host, files };
  const data = new AssetData();
  const images = new ImageTable(data, context);
  const materials = new MaterialTable(images, context.warn);
  const meshes = new MeshTable(materials, axes);
  const assetSections = [
    // First, so that the images of an animated model are found inside it.
    await fileSection(data, sources, context),
    await layerImageSection(images, sources, context),
    await addDrawnMeshes(meshes, sources, axes, context),
    ...meshes.build(),
    ...materials.build(),
    images.build(),
    data.build(),
    shapeSection(sources.scene, sources.collisionModels!, axes),
  ];
  return { ...sources, assetSections, warn: host.warn, dependencies: dependencies() };
}
