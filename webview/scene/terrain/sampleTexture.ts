import { Box2, DataTexture, Vector2, type WebGLRenderer } from 'three';
import type { Region } from '../../../src/core/terrain/grid';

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

  touch({ column, row, width, depth }: Region): void {
    this.dirty
      .expandByPoint(new Vector2(column, row))
      .expandByPoint(new Vector2(column + width, row + depth));
  }

  upload(renderer: WebGLRenderer): void {
    if (this.dirty.isEmpty()) return;
    renderer.copyTextureToTexture(this.source, this.texture, this.dirty, this.dirty.min);
    this.dirty.makeEmpty();
  }

  dispose(): void {
    this.texture.dispose();
  }
}
