import { Group, Mesh, type Material } from 'three';
import type { ChunkPlace } from '../../core/model/heightfield';
import { quadGeometry } from './waterGeometry';

/** The chunks along each side of a block, which is read and drawn as one. */
const BLOCK = 8;

export const blockKey = ({ x, z }: ChunkPlace): string =>
  `${Math.floor(x / BLOCK)}_${Math.floor(z / BLOCK)}`;

interface Block {
  readonly mesh: Mesh;
  /** By chunk. */
  readonly quads: Map<string, number[]>;
}

/** Quads that are made by the chunk and drawn by the block. */
export class WaterBlocks {
  readonly object = new Group();
  private readonly blocks = new Map<string, Block>();

  constructor(
    private readonly material: Material,
    private readonly quadsOf: (place: ChunkPlace) => number[],
  ) {}

  /** Takes the chunks that have changed, by id. */
  rebuild(chunks: ReadonlyMap<string, ChunkPlace>): void {
    const changed = new Set<Block>();
    for (const [id, place] of chunks) {
      const quads = this.quadsOf(place);
      let block = this.blocks.get(blockKey(place));
      if (quads.length === 0 && !block?.quads.get(id)?.length) continue;
      block ??= { mesh: new Mesh(undefined, this.material), quads: new Map() };
      this.blocks.set(blockKey(place), block);
      block.quads.set(id, quads);
      changed.add(block);
    }
    for (const { mesh, quads } of changed) {
      mesh.geometry.dispose();
      mesh.geometry = quadGeometry(([] as number[]).concat(...quads.values()));
      this.object.add(Object.assign(mesh, { receiveShadow: true }));
    }
  }
}
