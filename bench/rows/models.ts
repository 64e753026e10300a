import { NodeIO } from '@gltf-transform/core';
import { SphereGeometry } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { ModelBuilder } from '../../src/core/io/models/modelBuilder';
import { emptyCatalog } from '../../src/core/model/catalog/catalog';
import { Models } from '../../src/three/models/models';
import { race, type Row } from '../measure';

const MODELS = 50;

/** About 4,000 triangles, as a large piece of a kit has. */
function pieceGlb(): Promise<Uint8Array> {
  const builder = new ModelBuilder();
  const { attributes, index } = new SphereGeometry(1, 64, 32);
  const surface = {
    positions: attributes.position.array as Float32Array,
    normals: attributes.normal.array as Float32Array,
    uvs: [attributes.uv.array as Float32Array],
    indices: new Uint32Array(index!.array),
    material: builder.material('stone'),
  };
  return new NodeIO().writeBinary(builder.finish('piece', [surface]));
}

export const rows: Row[] = [
  {
    job: `Read, check and flatten ${MODELS} models for the view`,
    beside: "three.js's GLTFLoader, which only parses them",
    target: { atMost: 8 },
    async measure() {
      const glb = await pieceGlb();
      const names = Array.from({ length: MODELS }, (_, index) => `${index}.glb`);
      const files = { read: async () => glb, list: async () => [] };
      return race(
        () => {
          const models = new Models(files, emptyCatalog, console.warn);
          return Promise.all(names.map((name) => models.load({ source: 'file', name })));
        },
        () => Promise.all(names.map(() => new GLTFLoader().parseAsync(glb.slice().buffer, ''))),
      );
    },
  },
];
