import { BufferAttribute, BufferGeometry, Group, Mesh, RedFormat, type Material } from 'three';
import { chunkRegion, forSharedRows, intersect, type Grid } from '../../core/model/heightfield';
import type { Holes, OpenChunk } from '../../core/scene/holes';
import { ROOF_LAYER } from '../lighting/roofs';
import { biasedDepthMaterial } from '../lighting/shadowCasters';
import { SampleTexture } from './sampleTexture';

const RIM_DEPTH = biasedDepthMaterial();

/** The cells that the terrain's shader leaves out, and the meshes of what solids have left of them. */
export class HoleMaps {
  readonly cells: SampleTexture<Uint8Array>;
  readonly rims = new Group();
  private readonly shown = new Map<OpenChunk, Mesh | undefined>();

  constructor(
    readonly grid: Grid,
    private readonly rimMaterial: Material,
  ) {
    this.cells = new SampleTexture(new Uint8Array(grid.width * grid.depth), grid, {
      format: RedFormat,
    });
  }

  update({ chunks }: Holes): void {
    const wanted = new Set(chunks.values());
    for (const [chunk, rim] of this.shown) {
      if (wanted.has(chunk)) continue;
      this.write(chunk, 0);
      rim?.removeFromParent().geometry.dispose();
      this.shown.delete(chunk);
    }
    for (const chunk of wanted) {
      if (this.shown.has(chunk)) continue;
      this.write(chunk, 255);
      this.shown.set(chunk, chunk.rim.length > 0 ? this.addRim(chunk.rim) : undefined);
    }
  }

  dispose(): void {
    for (const rim of this.shown.values()) rim?.geometry.dispose();
    this.rims.removeFromParent();
    this.cells.dispose();
  }

  private write({ place, cells }: OpenChunk, open: number): void {
    forSharedRows(place, this.grid, (from, to, length) => {
      for (let step = 0; step < length; step++)
        this.cells.data[to + step] = cells[from + step] * open;
    });
    this.cells.touch(intersect(this.grid, chunkRegion(place)));
  }

  private addRim(positions: Float32Array): Mesh {
    // The shader takes normals from its map, but without the attribute three.js would shade flat.
    const geometry = new BufferGeometry()
      .setAttribute('position', new BufferAttribute(positions, 3))
      .setAttribute('normal', new BufferAttribute(new Float32Array(positions.length), 3));
    const rim = Object.assign(new Mesh(geometry, this.rimMaterial), {
      castShadow: true,
      receiveShadow: true,
      customDepthMaterial: RIM_DEPTH,
    });
    rim.layers.enable(ROOF_LAYER);
    this.rims.add(rim);
    return rim;
  }
}
