import { IDENTITY } from '../../base/math/transform';
import { partSchemas, type Part } from '../../model/catalog/definition';
import { modelPart } from '../../model/catalog/parts';
import { withDefaults } from '../../records/schema';
import { aspectOf } from './images';
import { isImage } from './modelFiles';
import type { CutOut } from './shapes';

/** The part that shows a model or, a metre high and in proportion, an image. */
export function partForFile(src: string, bytes: Uint8Array, mode: CutOut['mode']): Part {
  if (!isImage(src)) return modelPart(src, IDENTITY);
  const width = Math.round(aspectOf(bytes) * 100) / 100 || 1;
  return { type: 'image', ...withDefaults(partSchemas.image, { src, mode, width }) } as Part;
}
