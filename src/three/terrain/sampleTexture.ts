import { Box2, DataTexture, LinearFilter, Vector2, type WebGLRenderer } from 'three';
import type { Region } from '../../core/model/heightfield';

/** A texture with a texel per terrain sample, of which only the part that changed is uploaded. */
export class SampleTexture<Data extends Float32Array | Uint8Array> {
  readonly texture: DataTexture;
  /** The same data, never itself uploaded, for three.js to copy regions from. */
  private readonly source: DataTexture;
  private readonly dirty = new Box2();

  constructor(
    readonly data: Data,
    { width, depth }: Region,
    settings: Partial<Pick<DataTexture, 'format' | 'type' | 'magFilter' | 'minFilter'>>,
  ) {
    [this.texture, this.source] = [0, 1].map(() =>
      Object.assign(new DataTexture(data, width, depth), settings),
    );
    this.texture.needsUpdate = true;
  }

  /** Sets one of the four channels of a region, from values that go row by row. */
  writeChannel(region: Region, channel: number, values: ArrayLike<number>): void {
    for (let row = 0, index = 0; row < region.depth; row++) {
      const start = ((region.row + row) * this.texture.image.width + region.column) * 4 + channel;
      for (let step = 0; step < region.width; step++) this.data[start + step * 4] = values[index++];
    }
    this.touch(region);
  }

  touch({ column, row, width, depth }: Region): void {
    this.dirty
      .expandByPoint(new Vector2(column, row))
      .expandByPoint(new Vector2(column + width, row + depth));
  }

  upload(renderer?: WebGLRenderer): void {
    if (this.dirty.isEmpty()) return;
    if (renderer)
      renderer.copyTextureToTexture(this.source, this.texture, this.dirty, this.dirty.min);
    else this.texture.needsUpdate = true;
    this.dirty.makeEmpty();
  }

  dispose(): void {
    this.texture.dispose();
  }
}

/** Four bytes for each sample, blended between samples. */
export const byteTexture = (grid: Region): SampleTexture<Uint8Array> =>
  new SampleTexture(new Uint8Array(grid.width * grid.depth * 4), grid, {
    magFilter: LinearFilter,
    minFilter: LinearFilter,
  });
