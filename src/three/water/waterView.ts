import type { Material } from 'three';
import { environmentOf, type Level } from '../../core/model/level';
import { chunksIn, gridOf } from '../../core/model/heightfield';
import { changedWater } from '../../core/scene/terrain';
import type { Stage } from '../stage';
import { TerrainWater } from './terrainWater';
import { createWaterUniforms, waterBodyMaterial, waterMaterial } from './waterMaterial';

/** Draws the painted, loop and river water of a terrain. Its cost follows the chunks that changed. */
export class WaterView {
  /** For water in a level without terrain. */
  readonly floorMaterial: Material;
  private readonly materials: { surface: Material; body: Material };
  private readonly uniforms = createWaterUniforms();
  private water?: TerrainWater;
  private level?: Level;

  constructor(private readonly stage: Stage) {
    const isFine = stage.quality === 'high';
    this.materials = {
      surface: waterMaterial(this.uniforms, 'terrain', isFine),
      body: waterBodyMaterial(),
    };
    this.floorMaterial = waterMaterial(this.uniforms, 'floor', isFine);
    stage.beforeDraw(({ camera }) => {
      this.water?.upload(stage.renderer);
      this.uniforms.farthest.value = camera.far;
      this.uniforms.seconds.value = stage.seconds;
    });
  }

  show(level: Level): void {
    const grid = gridOf(level);
    if (grid === this.water?.grid) {
      this.water?.update(level, changedWater(this.level!, level));
    } else {
      this.water?.dispose();
      this.water = grid && new TerrainWater(grid, this.materials, this.uniforms);
      this.water?.update(level, chunksIn(this.water.grid));
      if (this.water) this.stage.scene.add(this.water.object);
    }
    const { skyTop, skyHorizon } = environmentOf(level);
    this.uniforms.skyTop.value.set(skyTop);
    this.uniforms.skyHorizon.value.set(skyHorizon);
    this.level = level;
  }

  dispose(): void {
    this.water?.dispose();
    for (const material of [this.floorMaterial, ...Object.values(this.materials)])
      material.dispose();
  }
}
