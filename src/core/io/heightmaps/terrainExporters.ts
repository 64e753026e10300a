import { round4 } from '../../base/math/scalar';
import type { Level } from '../../model/level/level';
import type { Exported, Exporter, ExportRequest } from '../exporting/exporter';
import {
  encodeHeightPng,
  encodeHeightR16,
  encodeHeightR32,
  encodeHeightTiff,
  exportedHeightRange,
} from './exportHeightmap';
import { encodeSplatPng, encodeWeightPng } from './exportWeights';

const exporter = (
  extension: string,
  encode: (level: Level, request: ExportRequest) => Exported | Promise<Exported>,
): Exporter => ({ extension, run: async (request) => encode(await request.level(), request) });

const inRange = (level: Level, content: Uint8Array): Exported => ({
  content,
  note: `for heights of ${exportedHeightRange(level).map(round4).join(' to ')} m`,
});

const inMetres = (content: Uint8Array): Exported => ({ content, note: 'in metres' });

export const terrainExporters: readonly Exporter[] = [
  exporter('.png', (level, { weights: { layer, mask, splat } = {} }) => {
    if (layer !== undefined) return { content: encodeWeightPng(level, 'layers', layer) };
    if (mask !== undefined) return { content: encodeWeightPng(level, 'masks', mask) };
    if (splat !== undefined) return { content: encodeSplatPng(level, splat) };
    return inRange(level, encodeHeightPng(level));
  }),
  exporter('.r16', (level) => inRange(level, encodeHeightR16(level))),
  exporter('.r32', (level) => inMetres(encodeHeightR32(level))),
  ...['.tif', '.tiff'].map((extension) =>
    exporter(extension, async (level) => inMetres(await encodeHeightTiff(level))),
  ),
];
