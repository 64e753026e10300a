import { Type, type TString } from '@sinclair/typebox';
import { InputError, placedIn } from '../../base/errors';
import { readBytes, type Files } from '../../base/files';
import { defineFilter } from '../../edit/filters/filter';
import { ensurePaintable, Output, withWeights } from '../../edit/filters/wholeTerrain';
import { gridOf } from '../../model/heightfield/grid';
import { rasterOf, stretched, type Size } from '../../model/heightfield/raster';
import { Reference } from '../../records/schema';
import { layersInOrder } from '../../scene/terrain/layers';
import { formatOf } from './formats';
import type { Pixels } from './packings';
import { CHANNELS, checkSourceSize, WHITE } from './reading';

async function readColors(files: Files, name: string): Promise<Pixels> {
  const bytes = await readBytes(files, name);
  const pixels = await formatOf({ name, bytes }).pixels?.(bytes, checkSourceSize);
  if (pixels?.hasColor) return pixels;
  throw new InputError(
    'A splat map is a colour PNG, TIFF or EXR. For a grey image, use Import image.',
  );
}

/** Each channel from 0 to 1. An alpha that is full throughout only says that the image is opaque. */
async function readChannels(files: Files, path: string, size: Size): Promise<Float64Array[]> {
  const pixels = await readColors(files, path).catch((error) =>
    Promise.reject(placedIn(path, error)),
  );
  const white = pixels.isFloat ? 1 : WHITE;
  const channels = CHANNELS.slice(0, pixels.hasAlpha ? 4 : 3).map((_, channel) => {
    const plane = rasterOf(pixels, (_x, _z, pixel) => pixels.channel(pixel, channel) / white);
    return stretched(plane, size).values;
  });
  return channels[3]?.every((share) => share >= 1) ? channels.slice(0, 3) : channels;
}

const layerFor = (channel: string): TString =>
  Type.String({
    ...Output('layers', `The layer for the ${channel} channel.`),
    default: `splat-${channel}`,
  });

export const splat = defineFilter({
  id: 'splat',
  title: 'Import splat map',
  description:
    "Stretches a colour image over the terrain, each channel as one texture layer's share.",
  params: Type.Object({
    image: Reference('image', {
      description: "A PNG, TIFF or EXR file, by its path from the project's root.",
    }),
    red: layerFor('red'),
    green: layerFor('green'),
    blue: layerFor('blue'),
    alpha: layerFor('alpha'),
  }),
  async run(start, params, context) {
    const channels = await readChannels(context.files, params.image, gridOf(start)!);
    const totals = new Float64Array(channels[0].length);
    const shares = new Map<string, Float64Array>();
    let level = start;
    for (const [index, values] of channels.entries()) {
      const [added, id] = ensurePaintable(level, 'layers', params[CHANNELS[index]]);
      const earlier = shares.get(id);
      shares.set(id, earlier ? values.map((share, i) => share + earlier[i]) : values);
      values.forEach((share, i) => (totals[i] += share));
      level = added;
    }
    // A splat map's shares lie side by side, while a layer covers those below it. So each layer is
    // painted with its share of what those above leave uncovered.
    const uncovered = totals.map((total) => Math.max(total, 1));
    for (const { id } of layersInOrder(level).toReversed()) {
      const share = shares.get(id);
      if (!share) continue;
      const weights = share.map((own, i) => (own > 0 ? own / Math.max(uncovered[i], own) : 0));
      share.forEach((own, i) => (uncovered[i] -= own));
      level = withWeights(level, context, { layer: id }, {}, weights);
    }
    return level;
  },
});
