import assert from 'node:assert/strict';
import { join } from 'node:path';
import { readBytes } from '../../../../src/core/base/files';
import { seededRandom } from '../../../../src/core/base/random';
import { filesToPack } from '../../../../src/core/io/archive/pack';
import { bake, readSources } from '../../../../src/core/io/baked/bake';
import { bakedJson } from '../../../../src/core/io/baked/bakedJson';
import { readBaked } from '../../../../src/core/io/baked/readBaked';
import { disk } from '../../../../src/node/disk';
import { runPlaytestFile } from '../../../../src/node/playtests';
import { folderWith } from '../../../support/files';
import {
  problemsIn,
  REFERENCE_PROJECT,
  renameIn,
  TEST,
  textsIn,
} from '../../../support/referenceProject';

/** HILLFORT_FUZZ=100 runs a hundred times as many. */
const SEEDS = 8 * Number(process.env.HILLFORT_FUZZ ?? 1);
const RENAMES = 6;

// A new name is the old one with a mark added, so it sorts as before, and the mark can be taken out again.
const unmarked = (text) => text.replace(/\/?Zq\d+/g, '');

/** Each gives the arguments for one thing, from the names that things have by now. */
const THINGS = [
  ...['pine', 'stone'].map((name) => (now) => ['doodad', '', now[name] ?? name]),
  ...['chest', 'spruce'].map((name) => (now) => ['object', '', now[name] ?? name]),
  ...['pay', 'rules'].map((name) => (now) => ['script', '', now[name] ?? name]),
  ...['camp', 'dell'].map((name) => (now) => ['level', '', now[name] ?? name]),
  ...['Loot', 'Purse'].map((name) => (now) => ['component', '', now[name] ?? name]),
  (now) => ['graphKind', '', now.rail ?? 'rail'],
  (now) => ['event', '', now.settled ?? 'settled'],
  ...[
    ['variable', 'Loot', '.', 'gold'],
    ['variable', 'Loot', '.', 'keeper'],
    ['variable', 'Purse', '.', 'gold'],
    ['variable', 'pay', '.', 'fee'],
    ['variable', 'pay', '.', 'paid'],
    ['variable', 'rules', '.', 'round'],
    ['variable', 'rail', '.', 'gauge'],
    ['function', 'Loot', '.', 'take'],
    ...['box', 'mule', 'lid', 'vault'].map((id) => ['entity', 'camp', ':', id]),
  ].map(([kind, owner, sign, name]) => (now) => [
    kind,
    (now[owner] ?? owner) + sign,
    now[owner + sign + name] ?? name,
  ]),
  ...['rock.obj', 'rock.mtl', 'pine.obj', 'bark.mtl'].map((name) => (_, files) => [
    'file',
    '',
    files.find((file) => unmarked(file).endsWith(`/${name}`)),
  ]),
];

function marked(kind, name, mark, deeper) {
  if (kind === 'file')
    return name.replace(/\/?(Zq\d+)*[^/]*$/, (last) =>
      deeper ? `/${mark}${last}` : last.replace('.', `${mark}.`),
    );
  const hasFolders = ['doodad', 'object', 'script', 'level'].includes(kind);
  return hasFolders && deeper ? `${name}${mark}/${mark}` : name + mark;
}

async function productsOf(folder, level) {
  const file = `Levels/${level}.level.json`;
  const sources = await readSources(disk, folder, file, await readBytes(disk, join(folder, file)));
  const packed = await filesToPack(sources, file, assert.fail);
  return {
    warnings: sources.warnings,
    baked: unmarked(bakedJson(readBaked(await bake(sources, 'gltf')))),
    packed: [...packed.keys()].map(unmarked).sort(),
  };
}

describe('random renames in a project', () => {
  let original;
  before(async () => {
    const folder = folderWith(REFERENCE_PROJECT);
    assert.deepEqual(await problemsIn(folder), []);
    original = await productsOf(folder, 'camp');
  });

  for (let seed = 1; seed <= SEEDS; seed++) {
    it(`leave check clean, the bake and the pack the same but for the names, and can be taken back (seed ${seed})`, async () => {
      const [random, folder] = [seededRandom(seed), folderWith(REFERENCE_PROJECT)];
      const [now, done] = [{}, []];
      for (let step = 0; step < RENAMES; step++) {
        // Every thing has its turn within the first few seeds.
        const turn = step < 4 ? seed * 4 + step : Math.floor(random() * THINGS.length);
        const [kind, owner, name] = THINGS[turn % THINGS.length](now, Object.keys(textsIn(folder)));
        const fresh = marked(kind, name, `Zq${step}`, random() < 0.3);
        await renameIn(folder, kind, owner + name, fresh);
        now[unmarked(owner + name)] = fresh;
        done.unshift([kind, owner + fresh, name]);
        assert.deepEqual(await problemsIn(folder), [], done.join('\n'));
      }
      assert.deepEqual(await productsOf(folder, now.camp ?? 'camp'), original, done.join('\n'));
      const { passed, message } = await runPlaytestFile(join(folder, TEST));
      assert.ok(passed, message);
      assert.notDeepEqual(textsIn(folder), REFERENCE_PROJECT);
      for (const step of done) await renameIn(folder, ...step);
      assert.deepEqual(textsIn(folder), REFERENCE_PROJECT);
    });
  }
});
