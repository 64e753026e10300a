import { Box3, Mesh, Vector3 } from 'three';
import type { Level } from '../../../src/core/level/level';
import { chunksIn, gridOf, xOf, zOf } from '../../../src/core/terrain/grid';
import { changedGround } from '../../../src/core/terrain/ground';
import type { Viewport } from '../viewport';
import { GroundMaps } from './groundMaps';
import { Patches } from './patches';
import { createTerrainUniforms, terrainMaterial, terrainShadowMaterial } from './terrainMaterial';

export interface BrushCursor {
  readonly x: number;
  readonly z: number;
  readonly radius: number;
  readonly hardness: number;
}

/** Draws a level's terrain in one call, at a level of detail that follows the camera. */
export class TerrainView {
  private readonly uniforms = createTerrainUniforms();
  private readonly mesh = new Mesh(new Patches(), terrainMaterial(this.uniforms));
  private maps?: GroundMaps;
  private level?: Level;

  constructor(private readonly viewport: Viewport) {
    const { mesh } = this;
    Object.assign(mesh, { frustumCulled: false, castShadow: true, receiveShadow: true });
    mesh.customDepthMaterial = terrainShadowMaterial(this.uniforms);
    viewport.scene.add(mesh);
    viewport.beforeDraw((sight) => {
      if (!this.maps) return;
      this.maps.upload(viewport.renderer);
      mesh.geometry.choose(this.maps, sight, viewport.quality === 'high' ? 2 : 0.7);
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
      this.maps?.dispose();
      this.maps = grid && new GroundMaps(grid);
      if (this.maps) this.bind(this.maps, level);
    }
    this.level = level;
    this.mesh.visible = grid !== undefined;
    this.viewport.redraw();
  }

  showBrush(cursor: BrushCursor | undefined): void {
    const { x, z, radius, hardness } = cursor ?? { x: 0, z: 0, radius: -1, hardness: 0 };
    this.uniforms.brush.value.set(x, z, radius, hardness);
    this.viewport.redraw();
  }

  private bind(maps: GroundMaps, level: Level): void {
    const { uniforms } = this;
    const { grid } = maps;
    maps.update(level, chunksIn(grid));
    uniforms.heightMap.value = maps.heights.texture;
    uniforms.groundNormals.value = maps.normals.texture;
    uniforms.gridSize.value.set(grid.width, grid.depth);
    uniforms.gridOrigin.value.set(...grid.origin);
    uniforms.gridSpacing.value = grid.spacing;
  }
}
