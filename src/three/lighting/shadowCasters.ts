import {
  MeshDepthMaterial,
  type Camera,
  type Material,
  type Mesh,
  type Object3D,
  type Sphere,
} from 'three';

/** The radius of the filter that softens shadows, in texels. */
export const SHADOW_SOFTNESS = 1.8;

/** Some of what a mesh draws, lying close together. */
export interface Run {
  readonly sphere: Sphere;
  /** From the camera, in metres. */
  readonly away: number;
  /** How many instances, or whatever else the mesh counts in. */
  readonly count: number;
}

const castersByMesh = new WeakMap<Object3D, Casters>();

/** Lets a mesh that draws the nearest things first stop early in each shadow map. */
export class Casters {
  /** In the order in which they are drawn. */
  runs: readonly Run[] = [];
  /** By shadow camera, the count to stop at. `shareOutShadows` fills it in. */
  readonly allowed = new WeakMap<Camera, number>();

  static of(mesh: Object3D): Casters | undefined {
    return castersByMesh.get(mesh);
  }

  constructor(
    mesh: Mesh,
    readonly trianglesEach: number,
    setCount: (count: number) => void,
  ) {
    castersByMesh.set(mesh, this);
    mesh.onBeforeShadow = (_renderer, _mesh, _view, camera) =>
      setCount(this.allowed.get(camera) ?? this.count);
    mesh.onAfterShadow = () => setCount(this.count);
  }

  get count(): number {
    return this.runs.reduce((sum, { count }) => sum + count, 0);
  }
}

/** For a surface whose lit side casts the shadow. Its depth is pushed back, or it would shade itself. */
export const biasedDepthMaterial = (): MeshDepthMaterial =>
  new MeshDepthMaterial({
    polygonOffset: true,
    polygonOffsetFactor: SHADOW_SOFTNESS + 1,
    polygonOffsetUnits: 64,
  });

const depthMaterials = new WeakMap<Material, Material>();

/** What instances of a material are drawn into shadow maps with, if not three.js's own. */
export const depthMaterialOf = (material: Material): Material | undefined =>
  depthMaterials.get(material);

export function setDepthMaterial(material: Material, depth: Material): void {
  depthMaterials.set(material, depth);
  material.addEventListener('dispose', () => depth.dispose());
}
