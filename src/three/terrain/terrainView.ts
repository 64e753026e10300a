import { Box3, Color, Mesh, NoColorSpace, SRGBColorSpace, Vector3, type Material } from 'three';
import type { Level } from '../../core/model/level';
import { clamp, RADIANS, type Files } from '../../core/base';
import { chunksIn, gridOf, xOf, zOf } from '../../core/model/heightfield';
import { Holes } from '../../core/scene/holes';
import {
  changedGround,
  detailOf,
  layersInOrder,
  MAX_LAYERS,
  type Layer,
} from '../../core/scene/terrain';
import { ROOF_LAYER } from '../lighting/roofs';
import { Casters } from '../lighting/shadowCasters';
import { disposeMesh } from '../models/model';
import type { Stage } from '../stage';
import { DetailImages } from './detailImages';
import { PATTERNS } from './detailPatterns';
import { GroundMaps } from './groundMaps';
import { LayerImages } from './layerImages';
import { PaintMaps } from './paintMaps';
import { Patches } from './patches';
import { byteTexture, type SampleTexture } from './sampleTexture';
import { HoleMaps } from './holeMaps';
import {
  createTerrainUniforms,
  cutEarth,
  rimMaterial,
  setHasHoles,
  terrainMaterial,
  terrainShadowMaterial,
} from './terrainMaterial';

const BARE_DETAILS = ['grass', 'rock'] as const;

export interface BrushCursor {
  readonly x: number;
  readonly z: number;
  readonly radius: number;
  readonly hardness: number;
}

export interface Overlays {
  /** The ids of the masks to colour. */
  readonly masks: readonly string[];
  /** The height between contour lines, to show them. */
  readonly contours?: number;
  /** In degrees, to mark the ground that is steeper. */
  readonly steepestWalk?: number;
}

/** Draws a level's terrain in one call, at a level of detail that follows the camera. */
export class TerrainView {
  private readonly uniforms = createTerrainUniforms();
  private readonly mesh: Mesh<Patches, Material>;
  private readonly rimMaterial: Material;
  private readonly earth = cutEarth(this.uniforms);
  private readonly images: LayerImages;
  /** Only at high quality. */
  private readonly fine?: { readonly normalMaps: LayerImages; readonly details: DetailImages };
  private maps?: GroundMaps;
  private paint?: PaintMaps;
  private holes?: HoleMaps;
  private heat?: SampleTexture<Uint8Array>;
  private level?: Level;
  private masks: readonly string[] = [];

  constructor(
    private readonly stage: Stage,
    files: Files,
    warn: (message: string) => void,
  ) {
    const isFine = stage.quality === 'high';
    const mesh = (this.mesh = new Mesh(new Patches(), terrainMaterial(this.uniforms, isFine)));
    this.rimMaterial = rimMaterial(this.uniforms, isFine);
    Object.assign(mesh, { frustumCulled: false, castShadow: true, receiveShadow: true });
    mesh.customDepthMaterial = terrainShadowMaterial(this.uniforms);
    mesh.layers.enable(ROOF_LAYER);
    stage.scene.add(mesh.add(this.earth));

    const redraw = (): void => stage.redraw();
    this.images = new LayerImages(files, SRGBColorSpace, redraw, (cause) =>
      warn(`A texture layer shows its plain colour. ${cause}`),
    );
    const normalMaps = new LayerImages(files, NoColorSpace, redraw, (cause) =>
      warn(`A texture layer has no normal map. ${cause}`),
    );
    if (isFine) this.fine = { normalMaps, details: new DetailImages() };

    const { geometry } = mesh;
    const casters = new Casters(mesh, geometry.index!.count / 3, (count) => {
      geometry.instanceCount = count;
    });
    stage.beforeDraw((cameraFrame) => {
      if (!this.maps) return;
      this.bind(this.maps, this.paint!);
      this.bindDetails();
      casters.runs = geometry.choose(this.maps, cameraFrame);
    });
  }

  /** Empty without terrain. */
  get bounds(): Box3 {
    if (!this.maps) return new Box3();
    const { grid } = this.maps;
    const [low, high] = this.maps.rangeIn(grid);
    return new Box3(
      new Vector3(xOf(grid, 0), low, zOf(grid, 0)),
      new Vector3(xOf(grid, grid.width - 1), high, zOf(grid, grid.depth - 1)),
    );
  }

  show(level: Level): void {
    const grid = gridOf(level);
    if (grid === this.maps?.grid) {
      this.maps?.update(level, changedGround(this.level!, level));
    } else {
      for (const map of [this.maps, this.paint, this.heat]) map?.dispose();
      this.maps = grid && new GroundMaps(grid);
      this.paint = grid && new PaintMaps(grid);
      this.heat = undefined;
      this.maps?.update(level, chunksIn(grid!));
    }
    this.paint?.update(level, this.masks);
    this.level = level;
    this.showImages();
    this.mesh.visible = grid !== undefined;
    this.stage.redraw();
  }

  /** Call it after `show`. */
  showHoles(holes: Holes): void {
    const grid = holes.isEmpty ? undefined : this.maps?.grid;
    if (grid !== this.holes?.grid) {
      this.holes?.dispose();
      this.holes = grid && new HoleMaps(grid, this.rimMaterial);
      if (this.holes) this.mesh.add(this.holes.rims);
    }
    this.holes?.update(holes);
    for (const material of [this.mesh.material, this.mesh.customDepthMaterial!])
      setHasHoles(material, !holes.isEmpty);
  }

  /** Fills in the ground that a section cut at this height passes through. `Infinity` is no cut. */
  showCut(height: number): void {
    this.earth.visible = height < Infinity;
    if (this.earth.visible) this.earth.position.y = height;
  }

  showBrush(cursor: BrushCursor | undefined): void {
    const { x, z, radius, hardness } = cursor ?? { x: 0, z: 0, radius: -1, hardness: 0 };
    this.uniforms.brush.value.set(x, z, radius, hardness);
    this.stage.redraw();
  }

  showOverlays({ masks, contours = 0, steepestWalk = 0 }: Overlays): void {
    this.masks = masks;
    this.paint?.update(this.level!, masks);
    this.uniforms.contourInterval.value = contours;
    this.uniforms.steepestWalk.value = steepestWalk * RADIANS;
    this.stage.redraw();
  }

  /**
   * Tints each sample of the shown terrain, row by row: 0 is clear, 1 orange and -1 blue. It lasts
   * until the next call, or until the terrain changes its size or place.
   */
  showHeatMap(values: ArrayLike<number> | undefined): void {
    this.heat?.dispose();
    this.heat = values && this.maps && byteTexture(this.maps.grid);
    const texels = this.heat?.data ?? [];
    for (let i = 0; i < texels.length / 4; i++)
      texels[i * 4 + (values![i] > 0 ? 0 : 1)] = clamp(Math.abs(values![i]), 0, 1) * 255;
    this.stage.redraw();
  }

  /** Settles once the layers' images have been read. */
  get loaded(): Promise<unknown> {
    return Promise.all([this.images.loaded, this.fine?.normalMaps.loaded]);
  }

  dispose(): void {
    for (const part of [this.maps, this.paint, this.holes, this.heat, this.images.texture])
      part?.dispose();
    for (const images of [this.fine?.normalMaps, this.fine?.details]) images?.texture?.dispose();
    this.rimMaterial.dispose();
    for (const mesh of [this.mesh, this.earth]) disposeMesh(mesh);
  }

  private get layers(): readonly Layer[] {
    return this.level ? layersInOrder(this.level).slice(0, MAX_LAYERS) : [];
  }

  /** Reads the layers' images, and again those among `changed`. */
  showImages(changed?: readonly string[]): void {
    this.images.show(
      this.layers.map(({ image }) => image),
      changed,
    );
    this.fine?.normalMaps.show(
      this.layers.map(({ normalMap }) => normalMap),
      changed,
    );
  }

  private bindDetails(): void {
    if (!this.fine) return;
    const { uniforms, layers } = this;
    const { normalMaps, details } = this.fine;
    uniforms.normalMaps.value = normalMaps.texture;
    uniforms.detailImages.value = details.texture;
    uniforms.details.value.forEach((uniform, index) => {
      const layer = layers.at(index);
      const detail = layer ? detailOf(layer) : BARE_DETAILS[index - MAX_LAYERS];
      uniform.set(
        detail ? details.slotOf(detail) : 0,
        detail ? 1 / PATTERNS[detail].size : 0,
        layer && normalMaps.isLoaded(index) ? 1 / layer.tiling : 0,
      );
    });
  }

  private bind(maps: GroundMaps, paint: PaintMaps): void {
    const { uniforms, layers, images, stage } = this;
    const { grid } = maps;
    maps.upload(stage.renderer);
    paint.upload(stage.renderer);
    uniforms.heightMap.value = maps.heights.texture;
    uniforms.groundNormals.value = maps.normals.texture;
    this.holes?.cells.upload(stage.renderer);
    uniforms.openCells.value = this.holes?.cells.texture;
    uniforms.gridSize.value.set(grid.width, grid.depth);
    uniforms.gridOrigin.value.set(...grid.origin);
    uniforms.gridSpacing.value = grid.spacing;

    uniforms.lowerWeights.value = paint.weights[0]?.texture;
    uniforms.upperWeights.value = paint.weights[1]?.texture;
    uniforms.layerImages.value = images.texture;
    uniforms.layerCount.value = layers.length;
    for (const [index, { color, tiling }] of layers.entries()) {
      const { r, g, b } = new Color(color);
      uniforms.layers.value[index].set(r, g, b, images.isLoaded(index) ? 1 / tiling : 0);
    }

    uniforms.overlaysShown.value = stage.showsHelpers;
    uniforms.maskOverlay.value = paint.overlay?.texture;
    uniforms.heatMap.value = this.heat?.texture;
  }
}
