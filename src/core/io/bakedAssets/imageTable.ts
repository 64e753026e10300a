import { InputError } from '../../base/errors';
import { concatenated } from '../../base/typedArrays';
import type { Section } from '../baked/section';
import { ImageCache, mimeTypeOf } from '../models/images';
import type { AssetData } from './assetData';
import { bitmapOf, isOpaque, mipmapsOf, type DecodeWebp } from './bitmaps';
import { compressed } from './blockCompression';
import { IMAGES } from './columns';
import { SectionBuilder } from './sectionBuilder';

/** An image this small is often a palette or pixel art, which compression would spoil. */
const MOST_EXACT_PIXELS = 128 * 128;

export interface ImageContext {
  readonly decodeWebp: DecodeWebp;
  warn(message: string): void;
}

/** Each distinct image once: ready for a GPU, and as the file that it came in. */
export class ImageTable {
  private readonly table = new SectionBuilder('images', IMAGES);
  private readonly rows = new ImageCache((): { row?: number } => ({}));

  constructor(
    private readonly data: AssetData,
    private readonly context: ImageContext,
  ) {}

  /** -1, after a warning, if it cannot be decoded. */
  async rowOf(source: Uint8Array, name: string): Promise<number> {
    const known = this.rows.get(source);
    return (known.row ??= await this.add(source).catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      this.context.warn(`The texture "${name}" is left out. ${error.reason}`);
      return -1;
    }));
  }

  build(): Section {
    return this.table.build();
  }

  private async add(source: Uint8Array): Promise<number> {
    const bitmap = await bitmapOf(source, this.context.decodeWebp);
    const { width, height } = bitmap;
    const format = width * height <= MOST_EXACT_PIXELS ? 'rgba8' : isOpaque(bitmap) ? 'bc1' : 'bc3';
    const levels = mipmapsOf(bitmap).map((level) =>
      format === 'rgba8' ? level.data : compressed(level, format),
    );
    const original = this.data.add(source);
    return this.table.add({
      width,
      height,
      format,
      levels: levels.length,
      ...this.data.append(concatenated(Uint8Array, levels)),
      sourceType: mimeTypeOf(source)!,
      sourceOffset: original.offset,
      sourceSize: original.size,
    });
  }
}
