import type { Mesh } from 'three';
import { environmentOf } from '../core/model/level';
import { holesOf } from '../core/scene/holes';
import { floorHeight, type Scene } from '../core/scene/level';
import { Atmosphere } from './atmosphere';
import { CoverView } from './cover/coverView';
import { DoodadView } from './doodadView';
import { EntityView } from './entityView';
import { createFloor } from './floor';
import { GraphObjects } from './graphs/graphObjects';
import { sceneryOf } from './graphs/scenery';
import { disposeMesh } from './models/model';
import type { Models } from './models/models';
import { TerrainView } from './terrain/terrainView';
import type { Stage } from './stage';
import { WaterView } from './water/waterView';

/** Everything that a level itself shows: sky, terrain, water, walls, swamps, entities and doodads. */
export class LevelScene {
  readonly terrain: TerrainView;
  readonly entities: EntityView;
  readonly doodads: DoodadView;
  readonly cover: CoverView;
  /** Walls, swamps and whatever else graphs add to the level. */
  readonly scenery: GraphObjects;
  private readonly atmosphere: Atmosphere;
  private readonly water: WaterView;
  private readonly floor: Mesh;
  private root?: Scene['level']['root'];
  private shown?: { scene: Scene; models: number };

  constructor(
    readonly stage: Stage,
    readonly models: Models,
    shownIn: 'editor' | 'game' = 'editor',
  ) {
    this.atmosphere = new Atmosphere(stage, models.weather);
    this.floor = createFloor(stage);
    this.terrain = new TerrainView(stage, models.projectFiles, models.report);
    this.water = new WaterView(stage);
    this.scenery = this.createScenery();
    stage.scene.add(this.scenery.group);
    this.entities = new EntityView(models, shownIn);
    this.doodads = new DoodadView(models, stage.quality === 'high' ? 600_000 : 120_000);
    for (const { field } of [this.entities, this.doodads]) {
      stage.scene.add(field.object);
      stage.beforeDraw((cameraFrame) => field.prepare(cameraFrame));
    }
    this.cover = new CoverView(models, stage.quality === 'high' ? 400_000 : 80_000);
    stage.scene.add(this.cover.field.object);
    stage.beforeDraw((cameraFrame) => this.cover.prepare(cameraFrame));
  }

  /** Reads the models' version, so call it in an effect. Its cost follows what changed. */
  show(scene: Scene): void {
    const { shown } = this;
    const { level, catalog } = scene;
    const models = this.models.version.value;
    if (shown?.scene.catalog !== catalog || shown.models !== models) {
      this.entities.reset();
      this.doodads.reset();
      this.cover.reset();
    }
    this.showGround(scene);
    this.water.show(level);
    for (const view of [this.scenery, this.entities, this.doodads, this.cover]) view.show(scene);
    this.shown = { scene, models };
    this.stage.redraw();
  }

  /** The part of `show` that draws the sky and the terrain or floor. */
  showGround(scene: Scene): void {
    const { level } = scene;
    if (this.root !== level.root) this.atmosphere.set(environmentOf(level));
    this.root = level.root;
    const floor = floorHeight(scene);
    this.floor.visible = floor !== undefined;
    this.floor.position.y = floor ?? 0;
    this.terrain.show(level);
    this.terrain.showHoles(holesOf(scene));
  }

  createScenery(): GraphObjects {
    return new GraphObjects((level, graph) => sceneryOf(level, graph, this.water.floorMaterial));
  }

  /** Frees all that it holds on the GPU. Its models are their owner's to free. */
  dispose(): void {
    for (const view of [this.entities, this.doodads, this.cover, this.scenery]) view.reset();
    for (const part of [this.terrain, this.water, this.atmosphere]) part.dispose();
    disposeMesh(this.floor);
  }
}
