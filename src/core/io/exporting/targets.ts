/** What a `.glb` must do so that an importer loses nothing of it. */
export interface GlbTarget {
  /** Whether the importer reads `EXT_mesh_gpu_instancing`. */
  readonly readsInstances: boolean;
  /** It knows no extension for physics, so each collider is an invisible mesh too. */
  readonly needsColliderMeshes?: boolean;
  /** It simulates bodies, so an entity that falls is put under one. */
  readonly simulates?: boolean;
  /** It does not work out the flat normals that glTF asks of a mesh without any. */
  readonly needsNormals?: boolean;
  /** Its import slows with the square of a node's children, so doodads go in groups of this many. */
  readonly doodadsInGroup?: number;
  /** Respells a name that the importer would take for a command. */
  readonly nodeName?: (name: string) => string;
}

/** Godot drops a node named "cart-noimp", and makes one named "cart_wheel" a vehicle's wheel. */
const GODOT_HINT =
  /[-_$](?=(noimp|(conv)?col(only)?|occ(only)?|navmesh|rigid|vehicle|wheel)[\d\s._]*$)|\$/gi;

export const glbTargets = {
  godot: {
    readsInstances: false,
    simulates: true,
    needsNormals: true,
    doodadsInGroup: 100,
    nodeName: (name) => name.replace(GODOT_HINT, ' '),
  },
  blender: { readsInstances: false, needsColliderMeshes: true },
  three: { readsInstances: true },
} as const satisfies Record<string, GlbTarget>;
export type TargetName = keyof typeof glbTargets;
export const TARGET_NAMES = Object.keys(glbTargets) as TargetName[];
