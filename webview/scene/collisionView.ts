import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DoubleSide,
  Group,
  InstancedMesh,
  Matrix4,
  MeshBasicMaterial,
  MeshLambertMaterial,
} from 'three';
import { IDENTITY, matrixOf } from '../../src/core/base';
import { geometryMesh } from '../../src/core/scene/collision';
import type { CollisionMesh, CollisionShape } from '../../src/core/scene/entities';

export interface ShownShape {
  readonly shape: CollisionShape;
  readonly color: string;
}

const UNIT_BOX = geometryMesh({ type: 'box', halfExtents: [1, 1, 1] });

/** Shapes with the same triangles share them, so that they are drawn in one call. */
function instanceOf(
  shape: CollisionShape,
  rounds: Map<string, CollisionMesh>,
): [CollisionMesh, Matrix4] {
  const at = (scale = IDENTITY.scale): Matrix4 =>
    new Matrix4().fromArray(matrixOf({ ...shape, scale }));
  if ('mesh' in shape) return [shape.mesh, at(shape.scale)];
  if (shape.type === 'box') return [UNIT_BOX, at(shape.halfExtents)];
  const key = `${shape.type} ${shape.radius} ${shape.type !== 'sphere' && shape.halfHeight}`;
  if (!rounds.has(key)) rounds.set(key, geometryMesh(shape));
  return [rounds.get(key)!, at()];
}

/** Collision shapes as flat-shaded solids with their triangles outlined. */
export class CollisionView {
  readonly object = new Group();
  /** Drawn a little behind, so that the edges show whole. */
  private readonly faces = new MeshLambertMaterial({
    flatShading: true,
    side: DoubleSide,
    emissive: '#1c1c1c',
    polygonOffset: true,
    polygonOffsetFactor: 1,
    polygonOffsetUnits: 1,
  });
  private readonly edges = new MeshBasicMaterial({
    color: '#06140a',
    wireframe: true,
    transparent: true,
    opacity: 0.45,
  });
  private geometries = new Map<CollisionMesh, BufferGeometry>();

  show(shapes: readonly ShownShape[]): void {
    const batches = new Map<CollisionMesh, { matrix: Matrix4; color: string }[]>();
    const rounds = new Map<string, CollisionMesh>();
    for (const { shape, color } of shapes) {
      const [mesh, matrix] = instanceOf(shape, rounds);
      if (!batches.has(mesh)) batches.set(mesh, []);
      batches.get(mesh)!.push({ matrix, color });
    }
    for (const drawn of this.object.children) (drawn as InstancedMesh).dispose();
    this.object.clear();
    for (const [mesh, geometry] of this.geometries) if (!batches.has(mesh)) geometry.dispose();
    this.geometries = new Map([...batches.keys()].map((mesh) => [mesh, this.geometryOf(mesh)]));
    for (const [mesh, instances] of batches) {
      const [faces, edges] = [this.faces, this.edges].map(
        (material) => new InstancedMesh(this.geometries.get(mesh), material, instances.length),
      );
      edges.instanceMatrix = faces.instanceMatrix;
      instances.forEach(({ matrix, color }, at) => {
        faces.setMatrixAt(at, matrix);
        faces.setColorAt(at, new Color(color));
      });
      this.object.add(faces, edges);
    }
  }

  private geometryOf(mesh: CollisionMesh): BufferGeometry {
    return (
      this.geometries.get(mesh) ??
      new BufferGeometry()
        .setAttribute('position', new BufferAttribute(mesh.positions, 3))
        .setIndex(new BufferAttribute(mesh.indices, 1))
    );
  }
}
