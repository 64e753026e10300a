import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesToPack } from '../../../../src/core/io/archive/pack';
import { readSources } from '../../../../src/core/io/exporting/sources';
import { withValueAt } from '../../../../src/core/records/json';
import { corePath, disk } from '../../../../src/node/disk';
import { folderWith } from '../../../support/files';
import { scriptJson } from '../../../support/game';
import { problemsIn, renameIn, textsIn } from '../../../support/referenceProject';
import { RPG } from '../../../support/rpg';
import { Client } from '../language/client';

const LEVEL = 'Levels/cave.level.json';
const CONFIG = withValueAt(RPG, ['components', 'Loot', 'variables', 'spare'], {
  type: 'struct',
  struct: 'Drop',
  default: { item: 'coin', weight: 2 },
});
const json = (value) => JSON.stringify(value, undefined, 1);
const level = (entities) => json({ format: 1, entities });
const FILES = {
  'hillfort.json': json(CONFIG),
  'Art/lid.png': 'picture',
  'Art/lid.txt': 'text',
  ...Object.fromEntries(
    ['axe', 'bow', 'coin', 'unused'].map((name) => [`Objects/${name}/engine.xml`, '<engine />']),
  ),
  'Objects/chest/engine.xml': `<engine><component id="loot" type="Loot" allowed="rare" drops='[{"item":"bow","weight":3}]' /></engine>`,
  'Prefabs/rat.level.json': level({ body: {} }),
  'Scripts/tell.script.json': json(
    scriptJson({
      a: ['getField', { struct: 'Drop', field: 'weight' }],
      b: ['getField', { struct: 'Spawner.waves', field: 'spread' }],
    }),
  ),
  [LEVEL]: level({
    start: { components: { start: { type: 'playerStart' } } },
    box: { object: 'chest' },
    den: {
      components: {
        loot: { type: 'Loot', picture: 'Art/lid.png', drops: [{ item: 'axe', weight: 4 }] },
        spawner: { type: 'Spawner', waves: [{ enemy: 'rat', spread: 3, target: 'box' }] },
      },
    },
  }),
};
const sourcesIn = (folder) =>
  readSources(disk, corePath(folder), LEVEL, readFileSync(join(folder, LEVEL)));

describe('names inside lists and structs', () => {
  const RENAMES = [
    ['variable', 'Drop.weight', 5],
    ['variable', 'Spawner.waves.spread', 3],
    ['variable', 'Spawner.waves', 3],
    ['struct', 'Drop', 4],
    ['choice', 'Rarity', 3],
    ['component', 'Spawner', 3],
    ['object', 'bow', 1],
    ['object', 'coin', 1],
    ['prefab', 'rat', 1],
    ['entity', 'cave:box', 2],
  ];
  for (const [kind, name, times] of RENAMES)
    it(`follow the ${kind} ${name} when it is renamed`, async () => {
      const folder = folderWith(FILES);
      await renameIn(folder, kind, name, 'fresh');
      assert.equal(Object.values(textsIn(folder)).join().match(/fresh/g).length, times);
      assert.deepEqual(await problemsIn(folder), []);
    });

  it("are left alone where a type that took a built-in's name is renamed", async () => {
    const text = level({ rat: { components: { life: { type: 'health' } } } });
    const folder = folderWith({
      'hillfort.json': json({ components: { health: {} } }),
      [LEVEL]: text,
    });
    await renameIn(folder, 'component', 'health', 'Armour');
    assert.deepEqual(textsIn(folder), {
      'hillfort.json': json({ components: { Armour: {} } }),
      [LEVEL]: text,
    });
  });

  it('get a new type that is named after the undeclared components of a level', async () => {
    const folder = folderWith({
      'hillfort.json': json({ components: { Component1: {} } }),
      [LEVEL]: level({ box: { components: { Loot: { type: 'Loot' } } } }),
    });
    await renameIn(folder, 'component', 'Component1', 'Loot');
    assert.equal(textsIn(folder)['hillfort.json'], json({ components: { Loot: {} } }));
  });

  it('are packed, as are those in the defaults', async () => {
    const packed = await filesToPack(await sourcesIn(folderWith(FILES)), LEVEL, assert.fail);
    const unused = /lid\.txt|unused|tell/;
    assert.deepEqual(
      [...packed.keys()].sort(),
      Object.keys(FILES)
        .filter((path) => !unused.test(path))
        .sort(),
    );
  });

  it('are reported where a required one is missing, and an export warns of a bad declaration', async () => {
    const folder = folderWith({
      ...FILES,
      'hillfort.json': json(withValueAt(CONFIG, ['components', 'health'], {})),
      [LEVEL]: FILES[LEVEL].replace('"item": "axe",', ''),
    });
    const [lacking] = await problemsIn(folder);
    assert.match(
      lacking,
      /error: The component "loot" needs a value for "item" of item 1 of "drops"/,
    );
    assert.match((await sourcesIn(folder)).warnings[0], /components\.health: "health" is built in/);
  });

  it('are completed in levels, Objects and hillfort.json', async () => {
    const client = await Client.start(folderWith(FILES));
    const offered = async (file, marked) => {
      if (!client.documents.has(file)) await client.open(file);
      const answer = await client.ask('completion', file, marked);
      return (answer.items ?? answer).map(({ label }) => label);
    };
    try {
      assert.deepEqual(await offered(LEVEL, '"Art/|lid.png"'), ['Art/lid.png']);
      assert.deepEqual(await offered(LEVEL, '"enemy": "|rat"'), ['rat']);
      assert.deepEqual(await offered(LEVEL, '"|weight": 4'), ['weight', 'rarity']);
      assert.deepEqual(await offered('hillfort.json', '"struct": "|Drop"'), ['Drop']);
      assert.ok((await offered('hillfort.json', '"item": "|coin"')).includes('bow'));
      assert.ok((await offered('hillfort.json', '"|gift"')).includes('flame'));
      assert.deepEqual(
        await offered('Objects/chest/engine.xml', 'allowed="|rare"'),
        RPG.choices.Rarity,
      );
    } finally {
      await client.stop();
    }
  });
});
