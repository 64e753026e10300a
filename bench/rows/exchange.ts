import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { presets } from '../../src/core/io/exporting/axes';
import { bakedJson } from '../../src/core/io/baked/bakedJson';
import { unrealJsonImporter } from '../../src/core/registry/unrealImporters';
import { levelFormat } from '../../src/core/model/level/level';
import { emptyCatalog } from '../../src/core/model/catalog/catalog';
import { writeDocument } from '../../src/core/records/writeDocument';
import { encodeText } from '../../src/core/base/text';
import { loadLevel, type LoadedEntity } from '../../src/node/runtime';
import { folderWith } from '../../test/support/files';
import { race, type Row } from '../measure';
import { once, referenceText } from '../reference';

const LEVEL = 'Levels/stress.level.json';

function projectWith(text: string): string {
  const root = folderWith({ [LEVEL]: text });
  for (const name of ['Doodads', 'Objects', 'Scripts', 'hillfort.json'])
    cpSync(`sample/${name}`, join(root, name), { recursive: true });
  return root;
}

const reference = once(async () => {
  const root = projectWith(referenceText());
  const { sections } = await loadLevel('stress', { root });
  const shipped = join(folderWith(), 'stress.level.bin');
  cpSync(join(root, 'Levels/stress.level.bin'), shipped);
  return {
    root,
    shipped,
    json: Buffer.from(bakedJson({ axes: presets.gltf, sections })).toString(),
  };
});

/** Touches each field of each entity and component, as a game that spawns them does. */
function readAll(entities: readonly LoadedEntity[]): number {
  let fields = 0;
  const read = (record: Record<string, unknown>): void => {
    for (const key in record) if (record[key] !== undefined) fields++;
  };
  for (const entity of entities) {
    read(entity);
    for (const id in entity.components) read(entity.components[id]);
  }
  return fields;
}

function importOf(actors: number): () => Promise<string> {
  const at = (x: number): number[] => [0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, x, 0, 0, 1];
  const Actors = Array.from({ length: actors }, (_, index) => ({
    Name: `Crate ${index % 1000}`,
    Archetype: 'StaticMeshActor',
    Transform: at(index),
    Components: [{ Name: 'Mesh', TypeID: 1, Transform: at(0), Mesh: `SM_${index % 50}` }],
  }));
  const source = { name: 'Crates.json', bytes: encodeText(JSON.stringify({ Actors })) };
  const project = {
    files: { read: async () => undefined, list: async () => [] },
    catalog: emptyCatalog,
  };
  return async () =>
    writeDocument(levelFormat, (await unrealJsonImporter.run(source, {}, { project })).level);
}

export const rows: Row[] = [
  {
    job: 'Baked load, with checksums and every entity and component read',
    beside: '`JSON.parse` of the `.json` export',
    target: { faster: 15 },
    async measure() {
      const { shipped, json } = await reference();
      return race(
        async () => readAll((await loadLevel(shipped)).entities),
        () => JSON.parse(json),
        21,
      );
    },
  },
  {
    job: 'Baked load, with checksums',
    beside: 'a bare read of the file',
    target: { atMost: 4 },
    async measure() {
      const { shipped } = await reference();
      return race(
        () => loadLevel(shipped),
        () => readFileSync(shipped),
        21,
      );
    },
  },
  {
    job: 'Baked load, checked against its sources',
    beside: 'loading the text',
    target: { faster: 5 },
    async measure() {
      const { root } = await reference();
      const textOnly = projectWith(referenceText());
      return race(
        () => loadLevel('stress', { root }),
        () => loadLevel('stress', { root: textOnly, write: undefined }),
      );
    },
  },
  {
    job: 'Import 100,000 Unreal actors',
    beside: 'the same with 10,000',
    target: { atMost: 12 },
    measure: () => race(importOf(100_000), importOf(10_000), 3),
  },
];
