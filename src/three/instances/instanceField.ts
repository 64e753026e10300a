import { mat4 } from 'gl-matrix';
import { Group, Layers, Matrix4, Sphere, type Material } from 'three';
import { memoized } from '../../core/base';
import { modelOf, transformedPart, type Model } from '../models/model';
import type { CameraFrame } from '../stage';
import { clusterOf, type Batch, type Cluster } from './cluster';
import { InstanceDrawer, MergedDrawer, type Chosen, type Drawer } from './drawers';

/** Things just outside the picture still cast their shadows into it. */
const SHADOW_MARGIN = 12;
/** How many of its radii away a model counts as far: usually, and once this share of the triangles is spent. */
const [FAR_RADII, FAR_RADII_WHEN_SHORT, DETAILED_SHARE] = [130, 8, 0.4];

const MIRROR = new Matrix4().makeScale(-1, 1, 1);
const mirrorImageOf = memoized((model: Model): Model => ({
  ...modelOf(
    model.parts.map((part) => transformedPart(part, MIRROR)),
    model.drawDistance,
  ),
  isOneOff: model.isOneOff,
}));

/** Instances share one winding, so a mirrored entity is drawn as the mirror image of its model. */
function facingOutward(batch: Batch): Batch {
  const { model, matrices } = batch;
  if (matrices.length !== 16 || mat4.determinant(matrices) >= 0) return batch;
  const unmirrored = matrices.map((value, at) => (at < 3 ? -value : value));
  return { ...batch, model: mirrorImageOf(model), matrices: unmirrored };
}

/** What a drawer is for: a model, or the material that one-off models share. */
type Drawn = Model | Material;

/** Draws any number of instances in one call per model part: those in sight, the nearest first. */
export class InstanceField {
  readonly object = new Group();
  readonly clusters = new Map<string, Cluster>();
  private readonly drawers = new Map<Drawn, Drawer>();
  /** The layers that its meshes are on. */
  readonly layers = new Layers();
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

  private choose({ camera, frustum, focus, distance }: CameraFrame): Map<Drawn, Chosen[]> {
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
    const chosen = new Map<Drawn, Chosen[]>();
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
        const key = drawn.isOneOff && matrices.length === 16 ? drawn.parts[0].material : drawn;
        if (!chosen.has(key)) chosen.set(key, []);
        chosen.get(key)!.push({ batch, sphere: cluster.sphere, away });
      }
    }
    return chosen;
  }

  private fill(drawn: Drawn, chosen: readonly Chosen[]): void {
    // Dragging a colour goes through many materials, and none is used again.
    if (chosen.length === 0 && !('parts' in drawn)) return this.removeDrawer(drawn);
    if (this.drawers.get(drawn)?.fill(chosen)) return;
    this.removeDrawer(drawn);
    const drawer =
      'parts' in drawn ? new InstanceDrawer(drawn, chosen) : new MergedDrawer(drawn, chosen);
    drawer.fill(chosen);
    for (const mesh of drawer.meshes) this.object.add(Object.assign(mesh, { layers: this.layers }));
    this.drawers.set(drawn, drawer);
  }

  private removeDrawer(drawn: Drawn): void {
    this.drawers.get(drawn)?.dispose();
    this.drawers.delete(drawn);
  }
}
