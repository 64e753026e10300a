import { MeshLambertMaterial, type Material } from 'three';
import type { DiffEntry } from '../../../src/core/review/diff';
import type { Level } from '../../../src/core/model/level';
import { matrixOf, memoized } from '../../../src/core/base';
import type { Highlight } from '../../review/stage';
import { InstanceField } from '../../../src/three/instances/instanceField';
import type { Model } from '../../../src/three/models/model';
import type { Viewport } from '../../scene/viewport';
import type { Figure, Version } from './figures';

/** Those of review.css, but with a green that stands out among trees. */
export const COLORS = {
  added: '#5cff7a',
  removed: '#f0443e',
  changed: '#e8a700',
  ghost: '#ffffff',
  ours: '#2f8fff',
  theirs: '#e05cff',
};
export type Tint = keyof typeof COLORS;

export function tintOf(
  { isConflict, shown }: Highlight<Level>,
  { verb, grown }: DiffEntry,
  version: Version,
): Tint {
  if (isConflict) return version === 'after' ? 'ours' : 'theirs';
  if (grown) return version === 'after' ? 'added' : 'removed';
  return verb === 'changed' && version !== shown ? 'ghost' : verb;
}

const MAX_TRIANGLES = 200_000;
const CLUSTER_SIDE = 64;

/** Over a thing that is there it is a coat of colour, and where there is none it is a ghost. */
const materialOf = (color: string, opacity: number): Material =>
  new MeshLambertMaterial({
    color,
    emissive: color,
    emissiveIntensity: 0.45,
    opacity,
    transparent: true,
    fog: false,
    polygonOffset: true,
    polygonOffsetFactor: -2,
    polygonOffsetUnits: -2,
  });

/** Draws figures in the colours of a review. */
export class Tints {
  private readonly field = new InstanceField(MAX_TRIANGLES);
  private readonly painters = new Map<string, (model: Model) => Model>();

  constructor(viewport: Viewport) {
    viewport.helpers.add(this.field.object);
    viewport.beforeDraw((cameraFrame) => {
      this.field.prepare(cameraFrame);
      for (const mesh of this.field.object.children) mesh.castShadow = false;
    });
  }

  show(groups: readonly { figures: readonly Figure[]; tint: Tint; isGhost: boolean }[]): void {
    const clusters = new Map<string, Map<Model, number[]>>();
    for (const { figures, tint, isGhost } of groups) {
      for (const { model, transform } of figures) {
        const [x, , z] = transform.position.map((value) => Math.floor(value / CLUSTER_SIDE));
        const cluster = clusters.get(`${x} ${z}`) ?? new Map<Model, number[]>();
        const painted = this.painterFor(tint, isGhost)(model);
        if (!cluster.has(painted)) clusters.set(`${x} ${z}`, cluster.set(painted, []));
        cluster.get(painted)!.push(...matrixOf(transform));
      }
    }
    this.field.clear();
    for (const [key, cluster] of clusters) {
      const batches = [...cluster].map(([model, matrices]) => ({
        model,
        matrices: new Float32Array(matrices),
        // Nothing here is ever picked.
        thingAt: () => 'review/mark' as const,
      }));
      this.field.set(key, batches);
    }
  }

  private painterFor(tint: Tint, isGhost: boolean): (model: Model) => Model {
    const key = `${tint} ${isGhost}`;
    if (!this.painters.has(key)) {
      const material = materialOf(COLORS[tint], isGhost ? 0.45 : 0.7);
      const paint = (model: Model): Model => ({
        ...model,
        parts: model.parts.map(({ geometry }) => ({ geometry, material })),
        drawDistance: Infinity,
      });
      this.painters.set(key, memoized(paint));
    }
    return this.painters.get(key)!;
  }
}
