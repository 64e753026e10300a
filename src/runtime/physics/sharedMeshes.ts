import type Rapier from '@dimforge/rapier3d-compat';
import { scaledMesh, type CollisionMesh, type MeshGeometry } from '../../core/scene/entities';
import type { Engine } from './engine';

type RawShape = ReturnType<Rapier.Shape['intoRaw']>;

/** Builds each mesh once for each scale, however many colliders have it. */
export class SharedMeshes {
  private readonly shapes = new Map<CollisionMesh, Map<string, Rapier.Shape>>();
  private readonly releases: (() => void)[] = [];

  constructor(private readonly engine: Engine) {}

  shapeOf(geometry: MeshGeometry): Rapier.Shape {
    const key = `${geometry.type} ${geometry.scale}`;
    let variants = this.shapes.get(geometry.mesh);
    if (!variants) this.shapes.set(geometry.mesh, (variants = new Map()));
    if (!variants.has(key)) variants.set(key, this.build(geometry));
    return variants.get(key)!;
  }

  dispose(): void {
    for (const release of this.releases) release();
  }

  private build(geometry: MeshGeometry): Rapier.Shape {
    const { positions, indices } = scaledMesh(geometry);
    const hull = geometry.type === 'convex' && new this.engine.ConvexPolyhedron(positions);
    // A hull that its scale has flattened cannot be built, but its triangles can.
    return (hull && this.shared(hull)) || this.shared(new this.engine.TriMesh(positions, indices))!;
  }

  /** Rapier builds and frees a shape for each collider, though inside it they can share one. */
  private shared(shape: Rapier.Shape): Rapier.Shape | undefined {
    const raw: RawShape | undefined = shape.intoRaw();
    if (!raw) return undefined;
    this.releases.push(raw.free.bind(raw));
    raw.free = () => {};
    shape.intoRaw = () => raw;
    return shape;
  }
}
