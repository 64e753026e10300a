import type { Manifold, ManifoldToplevel } from 'manifold-3d';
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

/** The first closed mesh less all the others. */
export function difference(meshes: readonly CollisionMesh[]): CollisionMesh {
  if (!library) throw new Error('Solids are cut only after `await loadSolids(scene)`.');
  const { Manifold, Mesh } = library;
  const held: Manifold[] = [];
  try {
    for (const { positions, indices } of meshes)
      held.push(
        new Manifold(new Mesh({ numProp: 3, vertProperties: positions, triVerts: indices })),
      );
    held.push(Manifold.difference(held));
    const { vertProperties, triVerts } = held.at(-1)!.getMesh();
    return { positions: vertProperties, indices: triVerts };
  } finally {
    for (const each of held) each.delete();
  }
}
