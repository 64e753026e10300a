import { Color, SRGBColorSpace, type WebGLRenderer } from 'three';
import type { Level } from '../../core/model/level';
import { sameValue } from '../../core/records';
import {
  chunkRegion,
  chunksIn,
  FULL_WEIGHT,
  intersect,
  maskChannel,
  parseChunkId,
  readSamples,
  type ChunkPlace,
  type Grid,
  type Region,
} from '../../core/model/heightfield';
import { changedLayers, layersInOrder, MAX_LAYERS, readLayerStack } from '../../core/scene/terrain';
import { masksByName, type NamedMask } from '../../core/edit/terrain';
import { byteTexture, type SampleTexture } from './sampleTexture';

const RGBA = 4;

/** What is painted on the ground, as the shader reads it. A texture exists only while it is needed. */
export class PaintMaps {
  /** The weights of four layers each. */
  readonly weights: SampleTexture<Uint8Array>[] = [];
  /** All the shown masks in one picture, its colours multiplied by its alpha. */
  overlay?: SampleTexture<Uint8Array>;
  private shown?: { level: Level; masks: readonly NamedMask[] };

  constructor(private readonly grid: Grid) {}

  update(level: Level, maskIds: readonly string[]): void {
    const { shown, grid } = this;
    const layers = layersInOrder(level).slice(0, MAX_LAYERS);
    const masks = masksByName(level).filter(({ id }) => maskIds.includes(id));
    this.shown = { level, masks };

    while (this.weights.length * RGBA < layers.length) this.weights.push(byteTexture(grid));
    const repainted = (shown ? changedLayers(shown.level, level) : [grid]).flatMap(chunksIn);
    if (layers.length > 0)
      for (const region of this.regionsOf(repainted)) this.writeWeights(level, region);

    if (masks.length === 0) {
      this.overlay?.dispose();
      this.overlay = undefined;
      return;
    }
    this.overlay ??= byteTexture(grid);
    const remasked =
      shown && sameValue(shown.masks, masks)
        ? shown.level.maskWeights.diff(level.maskWeights).map(({ id }) => parseChunkId(id))
        : chunksIn(grid);
    for (const region of this.regionsOf(remasked)) this.writeOverlay(level, masks, region);
  }

  upload(renderer?: WebGLRenderer): void {
    for (const map of [...this.weights, this.overlay]) map?.upload(renderer);
  }

  dispose(): void {
    for (const map of [...this.weights, this.overlay]) map?.dispose();
  }

  private regionsOf(places: readonly ChunkPlace[]): Region[] {
    return [...new Map(places.map((place) => [`${place.x}_${place.z}`, place])).values()]
      .map((place) => intersect(this.grid, chunkRegion(place)))
      .filter(({ width, depth }) => width * depth > 0);
  }

  private writeWeights(level: Level, region: Region): void {
    for (const [index, weights] of readLayerStack(level, region, MAX_LAYERS).entries())
      this.weights[Math.floor(index / RGBA)].writeChannel(region, index % RGBA, weights);
  }

  private writeOverlay(level: Level, masks: readonly NamedMask[], region: Region): void {
    const planes = Array.from({ length: RGBA }, () => new Uint8Array(region.width * region.depth));
    for (const { id, color } of masks) {
      const weights = readSamples(level, maskChannel(id), region);
      const { r, g, b } = new Color(color).getRGB(new Color(), SRGBColorSpace);
      for (const [channel, tint] of [r, g, b, 1].entries()) {
        const plane = planes[channel];
        for (let i = 0; i < plane.length; i++)
          plane[i] += (tint - plane[i] / FULL_WEIGHT) * weights[i];
      }
    }
    for (const [channel, plane] of planes.entries())
      this.overlay!.writeChannel(region, channel, plane);
  }
}
