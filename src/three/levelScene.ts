import { Box3, Matrix4, Vector3, type Mesh } from 'three';
import { environmentOf, type Level } from '../core/model/level';
import { idOf, tableOf, thingTransform, type Thing } from '../core/edit/things';
import { matrixOf, type Ray } from '../core/base';
import { holesOf } from '../core/scene/holes';
import { floorHeight, type Scene } from '../core/scene/level';
import { Atmosphere } from './atmosphere';
import { DoodadView } from './doodadView';
import { EntityView } from './entityView';
import { createFloor } from './floor';
import { GraphObjects } from './graphs/graphObjects';
import { sceneryOf } from './graphs/scenery';
import { pickInstances, type Hit } from './instances/pick';
import type { Models } from './models/models';
import { TerrainView } from './terrain/terrainView';
import type { Stage } from './stage';
import { WaterView } from './water/waterView';

/** The things of one table, as they are drawn. */
export interface Pickable {
  pick(ray: Ray): Hit[];
  /** The box around a thing, in its own axes. */
  boxOf(id: string): Box3;
}

/** Everything that a level itself shows: sky, terrain, water, walls, swamps, entities and doodads. */
export class LevelScene {
  readonly terrain: TerrainView;
  readonly entities: EntityView;
  readonly doodads: DoodadView;
  /** Walls, swamps and whatever else graphs add to the level. */
  readonly scenery: GraphObjects;
  /** By table. A feature that draws other things adds them here. */
  readonly pickables = new Map<string, Pickable>();
  private readonly atmosphere: Atmosphere;
  private readonly water: WaterView;
  private readonly floor: Mesh;
  private shown?: { scene: Scene; models: number };

  constructor(
    private readonly stage: Stage,
    readonly models: Models,
  ) {
    this.atmosphere = new Atmosphere(stage);
    this.floor = createFloor(stage);
    this.terrain = new TerrainView(stage, models.projectFiles, models.report);
    this.water = new WaterView(stage);
    this.scenery = this.createScenery();
    stage.scene.add(this.scenery.group);
    this.entities = new EntityView(models);
    this.doodads = new DoodadView(models, stage.quality === 'high' ? 600_000 : 120_000);
    for (const [table, view] of Object.entries({
      entities: this.entities,
      doodads: this.doodads,
    })) {
      stage.scene.add(view.field.object);
      stage.beforeDraw((cameraFrame) => view.field.prepare(cameraFrame));
      this.pickables.set(table, {
        pick: (ray) => pickInstances(view.field.clusters.values(), ray),
        boxOf: (id) => view.boxOf(id),
      });
    }
  }

  /** Reads the models' version, so call it in an effect. Its cost follows what changed. */
  show(scene: Scene): void {
    const { shown } = this;
    const { level, catalog } = scene;
    const models = this.models.version.value;
    if (shown?.scene.catalog !== catalog || shown.models !== models) {
      this.entities.reset();
      this.doodads.reset();
    }
    if (shown?.scene.level.root !== level.root) this.atmosphere.set(environmentOf(level));
    const floor = floorHeight(scene);
    this.floor.visible = floor !== undefined;
    this.floor.position.y = floor ?? 0;
    for (const view of [this.terrain, this.water]) view.show(level);
    this.terrain.showHoles(holesOf(scene));
    for (const view of [this.scenery, this.entities, this.doodads]) view.show(scene);
    this.shown = { scene, models };
    this.stage.redraw();
  }

  createScenery(): GraphObjects {
    return new GraphObjects((level, graph) => sceneryOf(level, graph, this.water.floorMaterial));
  }

  /** What a ray passes through, the nearest first. */
  pick(ray: Ray): Hit[] {
    return [...this.pickables.values()]
      .flatMap((pickable) => pickable.pick(ray))
      .sort((a, b) => a.distance - b.distance);
  }

  /** A thing's box in its own axes, and the matrix that places it. */
  outlineOf(level: Level, thing: Thing): { box: Box3; matrix: Matrix4 } {
    const box = this.pickables.get(tableOf(thing))?.boxOf(idOf(thing));
    return {
      box:
        box && !box.isEmpty()
          ? box
          : new Box3().setFromCenterAndSize(new Vector3(), new Vector3(1, 1, 1)),
      matrix: new Matrix4().fromArray(matrixOf(thingTransform(level, thing))),
    };
  }

  boundsOf(level: Level, things: Iterable<Thing>): Box3 {
    const bounds = new Box3();
    for (const thing of things) {
      const { box, matrix } = this.outlineOf(level, thing);
      bounds.union(box.clone().applyMatrix4(matrix));
    }
    return bounds;
  }
}
