import assert from 'node:assert/strict';
import { bake } from '../../../src/core/io/baked/bake';
import { presets } from '../../../src/core/io/exporting/axes';
import { readSources } from '../../../src/core/io/exporting/sources';
import { LinkFeed } from '../../../src/core/io/link/feed';
import { builtInRegistry } from '../../../src/core/base/registry';
import { emptyCatalog } from '../../../src/core/model/catalog/catalog';
import { exporters } from '../../../src/core/registry/exporters';
import { resolveScene } from '../../../src/core/scene/level/scene';
import { disk } from '../../../src/node/disk';
import { folderWith } from '../../support/files';
import { play } from '../../support/game';
import { levelOf } from '../../support/headlessEditor';
import { fileOf } from '../../support/prefabProject';

const SECRET = 'Spoiler';
const FILE = 'Levels/a.level.json';
const levelWith = (marked, more = {}) => {
  const layer = marked && { editorLayer: 'backstage' };
  return {
    terrain: { width: 9, depth: 9 },
    ...(marked && {
      pinnedNotes: { n: { text: SECRET, position: [1, 1, 1] } },
      editorLayers: { backstage: { doodads: ['unused'] } },
    }),
    entities: { e: { name: 'Visible', ...layer, ...more } },
    graphNodes: { p: { kind: 'patrol', ...layer } },
  };
};

function sourcesOf(marked) {
  const text = fileOf(levelWith(marked, { prefab: 'hut' }));
  const root = folderWith({
    'hillfort.json': '{}',
    [FILE]: text,
    'Prefabs/hut.level.json': fileOf({ ...levelWith(marked), terrain: undefined }),
  });
  return readSources(disk, root, `${root}/${FILE}`, Buffer.from(text));
}

describe('pinned notes', () => {
  it('are not in Play', async () => {
    const { game } = await play(levelWith(true));
    assert.deepEqual([game.level.entities.size, game.level.pinnedNotes.size], [1, 0]);
  });

  it('are not baked, and nor are layers, from the level or from a prefab', async () => {
    const sources = await sourcesOf(true);
    const baked = Buffer.from(await bake(sources, 'gltf'));
    assert.deepEqual(
      ['Visible', SECRET, 'backstage', 'unused'].filter((word) => baked.includes(word)),
      ['Visible'],
    );
    assert.deepEqual(sources.warnings, []);
  });

  for (const exporter of exporters(builtInRegistry).values()) {
    it(`and layers make no difference to a ${exporter.extension} export`, async () => {
      const exported = async (marked) => {
        const { content } = await exporter.run({
          axes: presets.gltf,
          instancing: true,
          level: async () => levelOf(levelWith(marked)),
          sources: () => sourcesOf(marked),
          loadDraco: assert.fail,
          warn() {},
        });
        return Buffer.from(content);
      };
      assert.ok((await exported(true)).equals(await exported(false)));
    });
  }

  it('are not sent over the live link, with the level or with a change', async () => {
    const feed = new LinkFeed({ preset: 'gltf', assets: false, play: true }, { warn() {} });
    const files = { read: async () => undefined, list: async () => [] };
    const first = levelOf(levelWith(true));
    const second = {
      ...first,
      pinnedNotes: first.pinnedNotes.set('m', { text: `${SECRET} two` }),
      entities: first.entities.set('f', { name: 'Visible too' }),
    };
    let scene;
    for (const level of [first, second]) {
      scene = resolveScene(level, emptyCatalog, scene);
      const sent = Buffer.from(await feed.next({ file: FILE, files, scene }));
      assert.deepEqual([sent.includes('Visible'), sent.includes(SECRET)], [true, false]);
    }
  });
});
