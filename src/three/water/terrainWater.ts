import {
  FloatType,
  Group,
  LinearFilter,
  Mesh,
  RedFormat,
  type Material,
  type WebGLRenderer,
} from 'three';
import { SeaGauge } from '../../core/edit/graphs';
import { readWaterSheet, type WaterSheet } from '../../core/scene/terrain';
import type { Level } from '../../core/model/level';
import {
  chunkId,
  chunkRegion,
  chunksIn,
  grown,
  WATER,
  type ChunkPlace,
  type Grid,
  type Region,
} from '../../core/model/heightfield';
import { SampleTexture } from '../terrain/sampleTexture';
import { blockKey, WaterBlocks } from './waterBlocks';
import { bodyQuads } from './waterBody';
import { chunkQuads, seaGeometry } from './waterGeometry';
import { NO_SEA, type WaterUniforms } from './waterMaterial';

/** For each block, the one region that covers those of its chunks that are given. */
function regionsByBlock(places: readonly ChunkPlace[]): Region[] {
  const regions = new Map<string, Region>();
  for (const place of places) {
    const [a, b] = [chunkRegion(place), regions.get(blockKey(place)) ?? chunkRegion(place)];
    const [column, row] = [Math.min(a.column, b.column), Math.min(a.row, b.row)];
    const width = Math.max(a.column + a.width, b.column + b.width) - column;
    const depth = Math.max(a.row + a.depth, b.row + b.depth) - row;
    regions.set(blockKey(place), { column, row, width, depth });
  }
  return [...regions.values()];
}

/** The water on one terrain, and the sea around it. */
export class TerrainWater {
  readonly object = new Group();
  private readonly gauge = new SeaGauge();
  private readonly sea: Mesh;
  private readonly parts: readonly WaterBlocks[];
  /** Of the whole terrain. A dry one never needs them. */
  private maps?: { sheet: WaterSheet; texture: SampleTexture<Float32Array> };

  constructor(
    readonly grid: Grid,
    materials: { readonly surface: Material; readonly body: Material },
    private readonly uniforms: WaterUniforms,
  ) {
    this.sea = Object.assign(new Mesh(seaGeometry(grid), materials.surface), {
      receiveShadow: true,
    });
    const body = new WaterBlocks(materials.body, (place) =>
      bodyQuads(grid, this.maps!.sheet, place),
    );
    const surface = new WaterBlocks(materials.surface, (place) =>
      chunkQuads(grid, this.maps!.sheet, place),
    );
    // Neither writes depth, and the sea must cover the cut at the border.
    body.object.renderOrder = -1;
    this.parts = [body, surface];
    this.object.add(this.sea, body.object, surface.object);
    uniforms.gridSize.value.set(grid.width, grid.depth);
    uniforms.gridOrigin.value.set(...grid.origin);
    uniforms.gridSpacing.value = grid.spacing;
  }

  update(level: Level, places: readonly ChunkPlace[]): void {
    const stale = new Map<string, ChunkPlace>();
    for (const changed of regionsByBlock(places)) {
      // A sample depends on its neighbours, and a quad on its corners.
      const region = grown(this.grid, changed, 1);
      if (!this.store(readWaterSheet(level, region), region)) continue;
      for (const place of chunksIn(grown(this.grid, region, 1)))
        stale.set(chunkId(WATER, place), place);
    }
    for (const part of this.parts) part.rebuild(stale);

    this.gauge.update(level, places);
    this.sea.visible = this.gauge.level !== undefined;
    this.sea.position.y = this.uniforms.seaLevel.value = this.gauge.level ?? NO_SEA;
  }

  upload(renderer?: WebGLRenderer): void {
    this.maps?.texture.upload(renderer);
  }

  dispose(): void {
    this.maps?.texture.dispose();
    this.object.traverse((part) => part instanceof Mesh && (part as Mesh).geometry.dispose());
    this.object.removeFromParent();
  }

  /** Returns false if there has never been any water to store. */
  private store({ depths, surfaces }: WaterSheet, region: Region): boolean {
    if (!this.maps && surfaces.every(Number.isNaN)) return false;
    const { sheet, texture } = (this.maps ??= this.createMaps());
    for (let row = 0; row < region.depth; row++) {
      const [from, to] = [row * region.width, (region.row + row) * this.grid.width + region.column];
      sheet.depths.set(depths.subarray(from, from + region.width), to);
      sheet.surfaces.set(surfaces.subarray(from, from + region.width), to);
    }
    texture.touch(region);
    return true;
  }

  private createMaps(): NonNullable<TerrainWater['maps']> {
    const depths = new Float32Array(this.grid.width * this.grid.depth);
    const texture = new SampleTexture(depths, this.grid, {
      format: RedFormat,
      type: FloatType,
      magFilter: LinearFilter,
      minFilter: LinearFilter,
    });
    this.uniforms.depthMap.value = texture.texture;
    return { sheet: { depths, surfaces: new Float32Array(depths.length) }, texture };
  }
}
