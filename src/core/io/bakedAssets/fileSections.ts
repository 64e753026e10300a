import { InputError } from '../../base/errors';
import { readBytes } from '../../base/files';
import { extensionOf } from '../../base/paths';
import { partsOf } from '../../model/catalog/parts';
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

/** Reading its mesh warns of a model that cannot be read. */
function unlessBroken<T>(reading: Promise<T>): Promise<T | undefined> {
  return reading.catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    return undefined;
  });
}

async function isAnimated({ files }: Context, path: string): Promise<boolean> {
  if (!['.glb', '.gltf'].includes(extensionOf(path))) return false;
  const { skins = [], animations = [] } = splitGltf(await readBytes(files, path)).json;
  return skins.length + animations.length > 0;
}

/** The models with a skin or a clip, and those that share an Object with one, since it is posed part by part. */
async function posedModels({ catalog, uses }: Sources, context: Context): Promise<Set<string>> {
  const animated: string[] = [];
  for (const path of uses.model)
    if (await unlessBroken(isAnimated(context, path))) animated.push(path);
  const beside = catalog.definitions
    .map((definition) =>
      partsOf(definition).flatMap((part) => (part.type === 'model' ? part.src : [])),
    )
    .filter((paths) => paths.some((path) => animated.includes(path)));
  return new Set([...animated, ...beside.flat()]);
}

/** What columns cannot hold, as it is on disk: animated models, images, sounds and a team's assets. */
export async function fileSection(
  data: AssetData,
  sources: Sources,
  context: Context,
): Promise<Section> {
  const [{ level }, { uses }] = [sources.scene, sources];
  const table = new SectionBuilder('files', FILES);
  for (const model of await posedModels(sources, context))
    for (const [path, bytes] of (await unlessBroken(gatherModel(context.files, model)))?.found ??
      [])
      table.addOnce({ path, ...(path === model ? data.addHolder(bytes) : data.add(bytes)) });
  // Only the editor shows the background, to trace over.
  const images = uses.image.filter((path) => path !== settingsOf(level).background);
  const layers = layersInOrder(level).flatMap(({ image, normalMap }) =>
    [image || [], normalMap || []].flat(),
  );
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
