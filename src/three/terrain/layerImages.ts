import {
  DataArrayTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  RepeatWrapping,
  type ColorSpace,
} from 'three';
import { foldName, InputError, messageOf, readBytes, type Files } from '../../core/base';
import { MAX_LAYERS } from '../../core/scene/terrain';

const SIDE = 512;
const SLOT_BYTES = SIDE * SIDE * 4;

/** An array texture of square images that repeat. */
export const tilingArray = (side: number, count: number): DataArrayTexture =>
  Object.assign(new DataArrayTexture(new Uint8Array(side * side * 4 * count), side, side, count), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    anisotropy: 4,
  });

async function readPixels(files: Files, path: string): Promise<Uint8ClampedArray> {
  const blob = new Blob([(await readBytes(files, path)) as Uint8Array<ArrayBuffer>]);
  const options = { resizeWidth: SIDE, resizeHeight: SIDE, resizeQuality: 'high' } as const;
  const bitmap = await createImageBitmap(blob, options).catch(() => {
    throw new InputError('This is not a PNG, JPEG or WebP image.', { file: path });
  });
  const context = new OffscreenCanvas(SIDE, SIDE).getContext('2d')!;
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return context.getImageData(0, 0, SIDE, SIDE).data;
}

interface Slot {
  readonly path: string;
  loading?: Promise<void>;
  loaded?: boolean;
}

/** The images or the normal maps of the texture layers, in one array texture with a slot for each layer. */
export class LayerImages {
  texture?: DataArrayTexture;
  private readonly slots: (Slot | undefined)[] = [];

  constructor(
    private readonly files: Files,
    private readonly colorSpace: ColorSpace,
    private readonly onLoad: () => void,
    private readonly warn: (message: string) => void,
  ) {}

  get loaded(): Promise<unknown> {
    return Promise.all(this.slots.flatMap((slot) => slot?.loading ?? []));
  }

  /** Until its image is there, and if it cannot be read, a layer does without. */
  isLoaded(index: number): boolean {
    return this.slots[index]?.loaded ?? false;
  }

  /** Gives each slot its image. `changed` names files to read again. */
  show(paths: readonly (string | undefined)[], changed: readonly string[] = []): void {
    const stale = new Set(changed.map((path) => foldName(path)));
    for (let index = 0; index < MAX_LAYERS; index++) {
      const path = paths[index];
      if (path === this.slots[index]?.path && !stale.has(foldName(path ?? ''))) continue;
      const slot: Slot | undefined = (this.slots[index] = path ? { path } : undefined);
      if (slot) slot.loading = this.load(index, slot);
    }
  }

  private async load(index: number, slot: Slot): Promise<void> {
    try {
      const pixels = await readPixels(this.files, slot.path);
      if (this.slots[index] !== slot) return;
      this.texture ??= Object.assign(tilingArray(SIDE, MAX_LAYERS), {
        colorSpace: this.colorSpace,
      });
      (this.texture.image.data as Uint8Array).set(pixels, index * SLOT_BYTES);
      this.texture.needsUpdate = true;
      slot.loaded = true;
      this.onLoad();
    } catch (error) {
      this.warn(messageOf(error));
    }
  }
}
