import { InputError } from '../../base/errors';
import { newIdLike } from '../../base/ids';
import type { Level } from '../../model/level/level';
import { retarget } from '../../model/level/levelReferences';
import type { Catalog } from '../../model/catalog/catalog';
import { withoutDefaults } from '../../records/schema';
import { titleOf } from '../../base/words';
import {
  layerChannel,
  maskChannel,
  parseChunkId,
  readSamples,
  withAllChunks,
  writeSamples,
  type Channel,
} from '../../model/heightfield/channel';
import { gridOf } from '../../model/heightfield/grid';
import { layersInOrder, MAX_LAYERS } from '../../scene/terrain/layers';
import { Mask, OWNER_ID, TextureLayer } from '../../model/terrain/sections';

/** Texture layers and masks are both a named record with a weight for each sample. */
export type PaintableTable = 'layers' | 'masks';

export const PAINTABLES = {
  layers: { noun: 'layer', schema: TextureLayer, channel: layerChannel },
  masks: { noun: 'mask', schema: Mask, channel: maskChannel },
} as const;

/** Ready-made layers, in the order they are offered. */
export const USUAL_LAYERS: readonly { name: string; color: string }[] = [
  { name: 'Dirt', color: '#9c7a52' },
  { name: 'Rock', color: '#8a857e' },
  { name: 'Sand', color: '#e3d0a0' },
  { name: 'Grass', color: '#7da74b' },
  { name: 'Snow', color: '#f4f7fb' },
  { name: 'Moss', color: '#4a7038' },
  { name: 'Gravel', color: '#b0a999' },
  { name: 'Mud', color: '#5c4936' },
];

const MASK_COLORS = ['#ff5a5a', '#4fa8ff', '#ffd23f', '#c77dff', '#3ddc97', '#ff8fd0'];

export const channelOf = (table: PaintableTable, id: string): Channel =>
  PAINTABLES[table].channel(id);

/** The id of the layer or mask with this id or, failing that, this name in any letter case. */
export function findPaintable(
  level: Level,
  table: PaintableTable,
  name: string,
): string | undefined {
  if (level[table].has(name)) return name;
  const wanted = name.toLowerCase();
  return level[table]
    .sorted()
    .find(([id, record]) => [id, record.name].some((own) => own?.toLowerCase() === wanted))?.[0];
}

/** A name that is not taken yet and, for a layer, a colour: that of `usual`, or the first not in use. */
export function unusedLook(
  level: Level,
  table: PaintableTable,
  usual?: TextureLayer,
): TextureLayer & { name: string } {
  const isFree = (name: string): boolean => findPaintable(level, table, name) === undefined;
  const look = usual ?? (table === 'layers' ? USUAL_LAYERS.find(({ name }) => isFree(name)) : {});
  const stem = look?.name ?? titleOf(PAINTABLES[table].noun);
  let name = stem;
  for (let number = 2; !isFree(name); number++) name = `${stem} ${number}`;
  return { ...look, name };
}

function usualFields(level: Level, table: PaintableTable, id: string): TextureLayer {
  if (table === 'masks') return { color: MASK_COLORS[level.masks.size % MASK_COLORS.length] };
  const layers = layersInOrder(level);
  if (layers.length >= MAX_LAYERS)
    throw new InputError(`A terrain has at most ${MAX_LAYERS} texture layers. Delete one first.`);
  const usual =
    USUAL_LAYERS.find(({ name }) => name.toLowerCase() === id.toLowerCase()) ??
    USUAL_LAYERS[layers.length];
  return { color: usual.color, order: (layers.at(-1)?.order ?? -1) + 1 };
}

/** Adds an unpainted layer, on top, or mask. One that exists already is left as it is. */
export function withPaintable(
  level: Level,
  table: PaintableTable,
  id: string,
  fields: TextureLayer = {},
): Level {
  if (level[table].has(id)) return level;
  if (!OWNER_ID.test(id)) {
    throw new InputError(
      `There is no ${PAINTABLES[table].noun} "${id}". To make one, name it with up to 56 letters, digits, "-" and "_".`,
    );
  }
  const added = withFields(level, table, id, { ...usualFields(level, table, id), ...fields });
  return gridOf(level) ? withAllChunks(added, channelOf(table, id)) : added;
}

/** Adds a layer or mask under a name that is not taken, and gives its id. */
export function withNewPaintable(
  level: Level,
  table: PaintableTable,
  usual?: TextureLayer,
): [Level, string] {
  const look = unusedLook(level, table, usual);
  const id = newIdLike(look.name);
  return [withPaintable(level, table, id, look), id];
}

export function withFields(
  level: Level,
  table: PaintableTable,
  id: string,
  fields: TextureLayer,
): Level {
  const record = withoutDefaults(PAINTABLES[table].schema, { ...level[table].get(id), ...fields });
  return { ...level, [table]: level[table].set(id, record) };
}

/** Removes a layer or mask with its weights, and whatever refers to it lets go. */
export function withoutPaintable(
  level: Level,
  catalog: Catalog,
  table: PaintableTable,
  id: string,
): Level {
  const weights = channelOf(table, id).table;
  const own = [...level[weights]].filter(([chunk]) => parseChunkId(chunk).owner === id);
  const rest = {
    ...level,
    [table]: level[table].set(id, undefined),
    [weights]: level[weights].with(own.map(([chunk]) => [chunk, undefined])),
  };
  return retarget(rest, catalog, table, new Map([[id, undefined]]));
}

/** Moves a layer up the stack by `steps`, or down by a negative number. */
export function withLayerMoved(level: Level, id: string, steps: number): Level {
  const ids = layersInOrder(level).map((layer) => layer.id);
  const from = ids.indexOf(id);
  return ids
    .toSpliced(from, 1)
    .toSpliced(Math.max(from + steps, 0), 0, id)
    .reduce((moved, layer, order) => withFields(moved, 'layers', layer, { order }), level);
}

/** Changes every weight, as to fill, clear or invert. */
export const mapWeights = (
  level: Level,
  channel: Channel,
  change: (weight: number) => number,
): Level => writeSamples(level, channel, readSamples(level, channel).map(change));
