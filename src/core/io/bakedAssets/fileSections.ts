import { InputError } from '../../base/errors';
import { readBytes } from '../../base/files';
import { extensionOf } from '../../base/paths';
import { settingsOf } from '../../model/level/level';
import { layersInOrder } from '../../scene/terrain/layers';
import type { Section } from '../baked/section';
import type { Sources } from '../exporting/sources';
import { gatherModel } from '../models/companions';
import { splitGltf } from '../models/gltfFile';
import type { ModelContext } from '../models/readModel';
import type { AssetData } from './assetData';
import { FILES, LAYER_IMAGES } from './columns';
import type { ImageTable } from './imageTable';
import { SectionBuilder } from './sectionBuilder';

type Context = Pick<ModelContext, 'files' | 'warn'>;

const readOrWarn = ({ files, warn }: Context, path: string): Promise<Uint8Array | undefined> =>
  readBytes(files, path).catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    return void warn(`${path} is left out. ${error.reason}`);
  });

/** A model with a skin or a clip, and the files that it names. Nothing for any other. */
async function animatedFiles({ files }: Context, path: string): Promise<[string, Uint8Array][]> {
  if (!['.glb', '.gltf'].includes(extensionOf(path))) return [];
  try {
    const { skins = [], animations = [] } = splitGltf(await readBytes(files, path)).json;
    return skins.length + animations.length > 0 ? [...(await gatherModel(files, path)).found] : [];
  } catch (error) {
    // Reading its mesh warns of it.
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** What columns cannot hold, as it is on disk: animated models, images, sounds and a team's assets. */
export async function fileSection(
  data: AssetData,
  { scene: { level }, uses }: Sources,
  context: Context,
): Promise<Section> {
  const table = new SectionBuilder('files', FILES);
  for (const model of uses.model)
    for (const [path, bytes] of await animatedFiles(context, model))
      table.addOnce({ path, ...(path === model ? data.addHolder(bytes) : data.add(bytes)) });
  // Only the editor shows the background, to trace over.
  const images = uses.image.filter((path) => path !== settingsOf(level).background);
  const layers = layersInOrder(level).flatMap(({ image }) => image || []);
  for (const path of new Set([...images, ...layers, ...uses.asset])) {
    const bytes = await readOrWarn(context, path);
    if (bytes) table.addOnce({ path, ...data.add(bytes) });
  }
  return table.build();
}

export async function layerImageSection(
  images: ImageTable,
  { scene }: Sources,
  context: Context,
): Promise<Section> {
  const table = new SectionBuilder('layerImages', LAYER_IMAGES);
  for (const { image: path } of layersInOrder(scene.level)) {
    const bytes = path ? await readOrWarn(context, path) : undefined;
    table.add({ image: bytes ? await images.rowOf(bytes, path!) : -1 });
  }
  return table.build();
}
