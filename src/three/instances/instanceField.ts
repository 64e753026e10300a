import { mat4 } from 'gl-matrix';
import {
  DynamicDrawUsage,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  Matrix4,
  Sphere,
} from 'three';
import { memoized } from '../../core/base';
import { modelOf, transformedPart, type Model } from '../models/model';
import type { CameraFrame } from '../stage';
import { clusterOf, type Batch, type Cluster } from './cluster';

/** Things just outside the picture still cast their shadows into it. */
const SHADOW_MARGIN = 12;
/** How many of its radii away a model counts as far: usually, and once this share of the triangles is spent. */
const [FAR_RADII, FAR_RADII_WHEN_SHORT, DETAILED_SHARE] = [130, 8, 0.4];

const MIRROR = new Matrix4().makeScale(-1, 1, 1);
const mirrorImageOf = memoized((model: Model) =>
  modelOf(
    model.parts.map((part) => transformedPart(part, MIRROR)),
    model.drawDistance,
  ),
);

/** Instances share one winding, so a mirrored entity is drawn as the mirror image of its model. */
function facingOutward(batch: Batch): Batch {
  const { model, matrices } = batch;
  if (matrices.length !== 16 || mat4.determinant(matrices) >= 0) return batch;
  const unmirrored = matrices.map((value, at) => (at < 3 ? -value : value));
  return { ...batch, model: mirrorImageOf(model), matrices: unmirrored };
}

/** The meshes that draw one model, all reading the same matrices. */
interface Drawer {
  readonly meshes: readonly InstancedMesh[];
  readonly matrices: InstancedBufferAttribute;
  /** What the matrices hold, so that an unchanged model is not uploaded again. */
  batches: readonly Batch[];
}

/** Draws any number of instances in one call per model part: those in sight, the nearest first. */
export class InstanceField {
  readonly object = new Group();
  readonly clusters = new Map<string, Cluster>();
  private readonly drawers = new Map<Model, Drawer>();
  private chosenFor?: number;

  /** `farModelOf` gives what to draw in a model's place once it is small, or triangles run short. */
  constructor(
    private readonly maxTriangles: number,
    private readonly farModelOf = (model: Model): Model => model,
  ) {}

  set(key: string, batches: readonly Batch[]): void {
    if (batches.length > 0) this.clusters.set(key, clusterOf(batches.map(facingOutward)));
    else this.clusters.delete(key);
    this.chosenFor = undefined;
  }

  clear(): void {
    this.clusters.clear();
    for (const model of this.drawers.keys()) this.removeDrawer(model);
    this.chosenFor = undefined;
  }

  /** Lets go of a model that no cluster will use again. */
  forget(model: Model): void {
    this.removeDrawer(model);
  }

  prepare(cameraFrame: CameraFrame): void {
    if (this.chosenFor === cameraFrame.version) return;
    this.chosenFor = cameraFrame.version;
    const chosen = this.choose(cameraFrame);
    for (const model of new Set([...this.drawers.keys(), ...chosen.keys()]))
      this.fill(model, chosen.get(model) ?? []);
  }

  private choose({ camera, frustum, focus, distance }: CameraFrame): Map<Model, Batch[]> {
    const flat = 'isOrthographicCamera' in camera;
    const reach = new Sphere();
    const inSight: { cluster: Cluster; away: number }[] = [];
    for (const cluster of this.clusters.values()) {
      const { center, radius } = cluster.sphere;
      if (!frustum.intersectsSphere(reach.set(center, radius + SHADOW_MARGIN))) continue;
      inSight.push({
        cluster,
        away:
          (flat
            ? Math.hypot(distance, center.distanceTo(focus))
            : center.distanceTo(camera.position)) - radius,
      });
    }
    const chosen = new Map<Model, Batch[]>();
    let triangles = 0;
    for (const { cluster, away } of inSight.sort((a, b) => a.away - b.away)) {
      for (const batch of cluster.batches) {
        const { model, matrices } = batch;
        // An instance that is scaled up stays visible for longer.
        const scale = matrices.length === 16 ? cluster.sphere.radius / model.sphere.radius : 1;
        if (away > model.drawDistance * Math.max(1, scale)) continue;
        if (triangles > this.maxTriangles) return chosen;
        const radii =
          triangles > this.maxTriangles * DETAILED_SHARE ? FAR_RADII_WHEN_SHORT : FAR_RADII;
        const drawn =
          away > radii * model.sphere.radius * Math.max(1, scale) ? this.farModelOf(model) : model;
        triangles += (drawn.triangles * matrices.length) / 16;
        if (!chosen.has(drawn)) chosen.set(drawn, []);
        chosen.get(drawn)!.push(batch);
      }
    }
    return chosen;
  }

  private fill(model: Model, batches: readonly Batch[]): void {
    const length = batches.reduce((sum, { matrices }) => sum + matrices.length, 0);
    let drawer = this.drawers.get(model);
    if (
      drawer?.batches.length === batches.length &&
      drawer.batches.every((batch, i) => batch === batches[i])
    )
      return;
    if (!drawer || drawer.matrices.array.length < length)
      drawer = this.addDrawer(model, 2 * length);
    drawer.batches = batches;
    let offset = 0;
    for (const { matrices } of batches) {
      drawer.matrices.array.set(matrices, offset);
      offset += matrices.length;
    }
    drawer.matrices.clearUpdateRanges();
    drawer.matrices.addUpdateRange(0, length);
    drawer.matrices.needsUpdate = length > 0;
    for (const mesh of drawer.meshes)
      Object.assign(mesh, { count: length / 16, visible: length > 0 });
  }

  private addDrawer(model: Model, capacity: number): Drawer {
    this.removeDrawer(model);
    const matrices = new InstancedBufferAttribute(new Float32Array(capacity), 16).setUsage(
      DynamicDrawUsage,
    );
    const settings = {
      instanceMatrix: matrices,
      frustumCulled: false,
      castShadow: true,
      receiveShadow: true,
    };
    const meshes = model.parts.map(({ geometry, material }) =>
      Object.assign(new InstancedMesh(geometry, material, 0), settings),
    );
    for (const mesh of meshes) this.object.add(mesh);
    const drawer = { meshes, matrices, batches: [] };
    this.drawers.set(model, drawer);
    return drawer;
  }

  private removeDrawer(model: Model): void {
    for (const mesh of this.drawers.get(model)?.meshes ?? []) mesh.removeFromParent().dispose();
    this.drawers.delete(model);
  }
}
