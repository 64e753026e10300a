import { BufferGeometry, DoubleSide, Matrix4, Mesh, MeshBasicMaterial, type Vector2 } from 'three';
import type { Cluster } from '../../../src/three/instances/cluster';
import type { LevelScene } from '../../../src/three/levelScene';
import { crossSection } from './crossSection';

/** A cap is of what is just below the cut, so a floor that starts there does not cover the room under it. */
const HAIR = 0.003;

/** Closes the entities and walls that a section cut passes through, as a plan shows walls. */
export class SectionCaps {
  readonly object = Object.assign(
    new Mesh(new BufferGeometry(), new MeshBasicMaterial({ color: '#3d4350', side: DoubleSide })),
    { name: 'Section caps', frustumCulled: false },
  );
  private height = Infinity;
  private caps = new Map<Cluster | Mesh, Vector2[]>();

  constructor(private readonly scene: LevelScene) {}

  /** Call it before each frame. It cuts only what has changed. `Infinity` is no cut. */
  prepare(height: number): void {
    const { object } = this;
    this.scene.terrain.showCut(height);
    object.visible = height < Infinity;
    if (!object.visible) return;
    const known = height === this.height ? this.caps : undefined;
    const cut = this.cutAt(height - HAIR);
    if (known?.size === cut.length && cut.every((each) => known.has(each))) return;
    this.height = height;
    this.caps = new Map(cut.map((each) => [each, known?.get(each) ?? capOf(each, height - HAIR)]));
    object.geometry.dispose();
    object.geometry = new BufferGeometry().setFromPoints([...this.caps.values()].flat());
    object.rotation.x = Math.PI / 2;
    object.position.y = height + HAIR;
  }

  private cutAt(height: number): (Cluster | Mesh)[] {
    const { entities, scenery } = this.scene;
    const clusters = entities.field.object.visible ? [...entities.field.clusters.values()] : [];
    // Of a graph's scenery, only a wall casts a shadow.
    const walls = scenery.group.children.filter(({ visible, castShadow }) => visible && castShadow);
    return [
      ...clusters.filter(({ box }) => box[1] < height && height < box[4]),
      ...(walls as Mesh[]),
    ];
  }
}

function capOf(cut: Cluster | Mesh, height: number): Vector2[] {
  if ('geometry' in cut) return crossSection(cut.geometry, cut.matrix, height);
  return cut.batches.flatMap(({ model, matrices }) =>
    model.parts
      .filter(({ material }) => material.visible)
      .flatMap(({ geometry }) => crossSection(geometry, new Matrix4().fromArray(matrices), height)),
  );
}
