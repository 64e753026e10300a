import {
  OneFactor,
  ZeroFactor,
  CustomBlending,
  Group,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  type Object3D,
} from 'three';
import type { Scene } from '../../../src/core/scene/level';
import { DoodadView } from '../../../src/three/doodadView';
import { EntityView } from '../../../src/three/entityView';
import { GraphObjects } from '../../../src/three/graphs/graphObjects';
import { LevelScene } from '../../../src/three/levelScene';
import { Viewport } from '../../scene/viewport';

/** It is not flagged as transparent, so that it can be drawn between two opaque things. */
const VEIL = new ShaderMaterial({
  vertexShader: 'void main() { gl_Position = vec4(position.xy, 0.0, 1.0); }',
  fragmentShader: 'void main() { gl_FragColor = vec4(0.16, 0.17, 0.19, 0.68); }',
  blending: CustomBlending,
  blendSrcAlpha: ZeroFactor,
  blendDstAlpha: OneFactor,
  depthTest: false,
  depthWrite: false,
});

/** The level around a prefab that is edited in place. It is dimmed, with the ground and the sky, and cannot be picked. */
export class Backdrop {
  private readonly object = Object.assign(new Group(), { name: 'surroundings' });
  private readonly veil = Object.assign(new Mesh(new PlaneGeometry(2, 2), VEIL), {
    frustumCulled: false,
  });
  private readonly entities: EntityView;
  private readonly doodads: DoodadView;
  private readonly scenery: GraphObjects;
  private readonly stop: () => void;

  constructor(
    private readonly viewport: Viewport,
    scene: LevelScene,
  ) {
    this.entities = new EntityView(scene.models);
    this.doodads = new DoodadView(scene.models, 120_000);
    this.scenery = scene.createScenery();
    const fields = [this.entities.field, this.doodads.field];
    this.object.add(this.scenery.group, ...fields.map(({ object }) => object));
    viewport.scene.add(this.object, this.veil);
    this.stop = viewport.beforeDraw((cameraFrame) =>
      fields.forEach((field) => field.prepare(cameraFrame)),
    );
    viewport.renderer.setOpaqueSort(
      (a, b) =>
        this.passOf(a.object) - this.passOf(b.object) || a.renderOrder - b.renderOrder || a.z - b.z,
    );
  }

  show(scene: Scene): void {
    for (const view of [this.scenery, this.entities, this.doodads]) {
      view.reset();
      view.show(scene);
    }
    this.viewport.redraw();
  }

  dispose(): void {
    this.stop();
    for (const view of [this.scenery, this.entities, this.doodads]) view.reset();
    this.viewport.scene.remove(this.object, this.veil);
    this.veil.geometry.dispose();
    this.viewport.renderer.setOpaqueSort(null);
    this.viewport.redraw();
  }

  /** First what is dimmed, then the veil, then the prefab. The ground and the sky are in no group. */
  private passOf(mesh: Object3D): number {
    if (mesh === this.veil) return 1;
    let top = mesh;
    while (top.parent?.parent) top = top.parent;
    return top === mesh || top === this.object ? 0 : 2;
  }
}
