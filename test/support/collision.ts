import { Document, NodeIO } from '@gltf-transform/core';
import { boxMesh } from '../../src/core/scene/collision/shapeMesh';

export const box = (min, max) => boxMesh(min, max);

/** A `.glb` with a node for each name, of one mesh or of several joined. */
export function glbOf(nodes) {
  const document = new Document();
  const [buffer, scene] = [document.createBuffer(), document.createScene()];
  const accessor = (type, array) =>
    document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  for (const [name, meshes] of Object.entries(nodes)) {
    const mesh = document.createMesh();
    for (const { positions, indices } of [meshes].flat())
      mesh.addPrimitive(
        document
          .createPrimitive()
          .setAttribute('POSITION', accessor('VEC3', positions))
          .setIndices(accessor('SCALAR', indices)),
      );
    scene.addChild(document.createNode(name).setMesh(mesh));
  }
  return new NodeIO().writeBinary(document);
}

/** Two posts and a lintel across x, with a way through between them. */
export const ARCH = [
  box([-3, 0, -0.5], [-1, 3, 0.5]),
  box([1, 0, -0.5], [3, 3, 0.5]),
  box([-3, 3, -0.5], [3, 4, 0.5]),
];

export const modelled = (model, shape = 'mesh', more = {}) => ({
  mesh: { type: 'mesh', model },
  collider: { type: 'collider', shape },
  ...more,
});
