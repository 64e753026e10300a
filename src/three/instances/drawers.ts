import {
  BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Matrix4,
  type Material,
  type Sphere,
} from 'three';
import { memoized } from '../../core/base';
import { Casters, depthMaterialOf } from '../lighting/shadowCasters';
import type { Model, ModelPart } from '../models/model';
import type { Batch } from './cluster';

/** A batch that is to be drawn, with where its cluster is. */
export interface Chosen {
  readonly batch: Batch;
  readonly sphere: Sphere;
  readonly away: number;
}

/** Meshes that draw batches from one buffer, the nearest first. */
export abstract class Drawer {
  abstract readonly meshes: readonly InstancedMesh[];
  protected abstract readonly buffer: InstancedBufferAttribute | InterleavedBuffer;
  /** What the buffer holds, so that it is not uploaded again unchanged. */
  private held: readonly Chosen[] = [];

  /** `stride` is how many numbers each of the things that it counts takes. */
  constructor(private readonly stride: number) {}

  /** Returns false if they do not fit. */
  fill(chosen: readonly Chosen[]): boolean {
    const { held, buffer, stride } = this;
    const runs = chosen.map(({ batch, sphere, away }) => ({
      sphere,
      away,
      count: this.numbersOf(batch).length / stride,
    }));
    const count = runs.reduce((sum, run) => sum + run.count, 0);
    if (count * stride > buffer.array.length) return false;
    for (const mesh of this.meshes) {
      Casters.of(mesh)!.runs = runs;
      mesh.visible = count > 0;
      this.setCount(mesh, count);
    }
    if (held.length === chosen.length && held.every(({ batch }, at) => batch === chosen[at].batch))
      return true;
    this.held = chosen;
    let offset = 0;
    for (const { batch } of chosen) {
      const numbers = this.numbersOf(batch);
      buffer.array.set(numbers, offset);
      offset += numbers.length;
    }
    buffer.clearUpdateRanges();
    buffer.addUpdateRange(0, offset);
    buffer.needsUpdate = offset > 0;
    return true;
  }

  dispose(): void {
    for (const mesh of this.meshes) mesh.removeFromParent().dispose();
  }

  protected abstract numbersOf(batch: Batch): Float32Array;
  protected abstract setCount(mesh: InstancedMesh, count: number): void;

  protected meshOf({ geometry, material }: ModelPart, trianglesEach: number): InstancedMesh {
    const mesh = Object.assign(new InstancedMesh(geometry, material, 1), {
      frustumCulled: false,
      castShadow: true,
      receiveShadow: true,
      customDepthMaterial: depthMaterialOf(material),
    });
    new Casters(mesh, trianglesEach, (count) => this.setCount(mesh, count));
    return mesh;
  }
}

/** Draws the instances of one model, in a call for each of its parts. */
export class InstanceDrawer extends Drawer {
  readonly meshes: InstancedMesh[];
  protected readonly buffer: InstancedBufferAttribute;

  /** It has room for twice what is given. */
  constructor({ parts }: Model, chosen: readonly Chosen[]) {
    super(16);
    const length = chosen.reduce((sum, { batch }) => sum + batch.matrices.length, 0);
    this.buffer = new InstancedBufferAttribute(new Float32Array(2 * length), 16);
    this.buffer.setUsage(DynamicDrawUsage);
    this.meshes = parts.map((part) => {
      const corners = (part.geometry.index ?? part.geometry.getAttribute('position')).count;
      return Object.assign(this.meshOf(part, corners / 3), { instanceMatrix: this.buffer });
    });
  }

  protected numbersOf({ matrices }: Batch): Float32Array {
    return matrices;
  }

  protected setCount(mesh: InstancedMesh, count: number): void {
    mesh.count = count;
  }
}

/** A position and a normal. */
const PER_CORNER = 6;

const cornersInWorld = memoized(({ model, matrices }: Batch): Float32Array => {
  const { geometry } = model.parts[0];
  const placed = (geometry.index ? geometry.toNonIndexed() : geometry.clone()).applyMatrix4(
    new Matrix4().fromArray(matrices),
  );
  const [positions, normals] = ['position', 'normal'].map((name) => placed.attributes[name].array);
  const numbers = new Float32Array(2 * positions.length);
  for (let at = 0; at < positions.length; at++) {
    const to = 2 * at - (at % 3);
    numbers[to] = positions[at];
    numbers[to + 3] = normals[at];
  }
  return numbers;
});

/** Draws all the one-off models of a material in one call, by copying their triangles. */
export class MergedDrawer extends Drawer {
  readonly meshes: InstancedMesh[];
  protected readonly buffer: InterleavedBuffer;

  /** It has room for twice what is given. */
  constructor(material: Material, chosen: readonly Chosen[]) {
    super(3 * PER_CORNER);
    const length = chosen.reduce((sum, { batch }) => sum + cornersInWorld(batch).length, 0);
    this.buffer = new InterleavedBuffer(new Float32Array(2 * length), PER_CORNER);
    this.buffer.setUsage(DynamicDrawUsage);
    const geometry = new BufferGeometry()
      .setAttribute('position', new InterleavedBufferAttribute(this.buffer, 3, 0))
      .setAttribute('normal', new InterleavedBufferAttribute(this.buffer, 3, 3));
    this.meshes = [this.meshOf({ geometry, material }, 1)];
  }

  override dispose(): void {
    super.dispose();
    this.meshes[0].geometry.dispose();
  }

  protected numbersOf(batch: Batch): Float32Array {
    return cornersInWorld(batch);
  }

  protected setCount(mesh: InstancedMesh, triangles: number): void {
    mesh.geometry.setDrawRange(0, 3 * triangles);
    // Without an instance, three.js makes no call at all.
    mesh.count = Math.sign(triangles);
  }
}
