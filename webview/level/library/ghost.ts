import { Group, Mesh, type Material } from 'three';
import { memoized, RADIANS, type Vec3 } from '../../../src/core/base';
import type { Model } from '../../../src/three/models/model';
import type { Viewport } from '../../scene/viewport';

const faded = memoized((material: Material) =>
  Object.assign(material.clone(), {
    transparent: true,
    clippingPlanes: null,
    opacity: 0.65,
    alphaTest: material.alphaTest * 0.65,
  }),
);

/** A see-through copy of what the next click will place. */
export class Ghost {
  private readonly object = Object.assign(new Group(), { name: 'ghost' });
  private model?: Model;

  constructor(private readonly viewport: Viewport) {
    viewport.helpers.add(this.object);
  }

  show(model: Model | undefined, position: Vec3 = [0, 0, 0], yaw = 0): void {
    if (!model && !this.model) return;
    if (model !== this.model) {
      this.object.clear();
      for (const { geometry, material } of model?.parts ?? [])
        this.object.add(new Mesh(geometry, faded(material)));
    }
    this.model = model;
    this.object.position.set(...position);
    this.object.rotation.y = yaw * RADIANS;
    this.viewport.redraw();
  }
}
