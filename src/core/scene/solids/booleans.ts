import type { Manifold, ManifoldToplevel, Mat4 } from 'manifold-3d';
import { memoized } from '../../base/memo';
import type { CollisionMesh } from '../entities/collisionShapes';

let loading: Promise<ManifoldToplevel> | undefined;
let library: ManifoldToplevel | undefined;

/** Manifold is WebAssembly, so it is loaded when something is first cut. */
export function loadBooleans(): Promise<ManifoldToplevel> {
  return (loading ??= import('manifold-3d').then(async ({ default: start }) => {
    const started = await start();
    started.setup();
    return (library = started);
  }));
}

export const areBooleansLoaded = (): boolean => library !== undefined;

/** It is kept for as long as the library is. */
const unitCubeOf = memoized(({ Manifold }: ManifoldToplevel) => Manifold.cube([1, 1, 1]));

/** For a mesh that is a box along the axes, the matrix that stretches a unit cube to it. */
function boxMatrix({ positions }: CollisionMesh): Mat4 | undefined {
  if (positions.length !== 24) return undefined;
  const [min, max] = [Infinity, -Infinity].map((start) => [start, start, start]);
  positions.forEach((value, at) => {
    min[at % 3] = Math.min(min[at % 3], value);
    max[at % 3] = Math.max(max[at % 3], value);
  });
  if (!positions.every((value, at) => value === min[at % 3] || value === max[at % 3]))
    return undefined;
  const [x, y, z] = max.map((high, axis) => high - min[axis]);
  // A cutter that is thinner than what counts as flush has been pressed flat.
  if (x * y * z === 0) return undefined;
  return [x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 0, min[0], min[1], min[2], 1];
}

/** Most solids are boxes, and stretching one costs far less than reading a mesh. */
function manifoldOf(from: ManifoldToplevel, mesh: CollisionMesh): Manifold {
  const matrix = boxMatrix(mesh);
  if (matrix) return unitCubeOf(from).transform(matrix);
  const { positions: vertProperties, indices: triVerts } = mesh;
  return new from.Manifold(new from.Mesh({ numProp: 3, vertProperties, triVerts }));
}

/** The first closed mesh less all the others. */
export function difference(meshes: readonly CollisionMesh[]): CollisionMesh {
  if (!library) throw new Error('Solids are cut only after `await loadSolids(scene)`.');
  const held: Manifold[] = [];
  try {
    for (const mesh of meshes) held.push(manifoldOf(library, mesh));
    held.push(library.Manifold.difference(held));
    const { vertProperties, triVerts } = held.at(-1)!.getMesh();
    return { positions: vertProperties, indices: triVerts };
  } finally {
    for (const each of held) each.delete();
  }
}
