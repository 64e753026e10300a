import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describeUsers, planDeletion } from '../../../../src/core/review/references/deletion';
import { planMoves } from '../../../../src/core/review/references/moves';
import { chained, planAfterMoves } from '../../../../src/core/review/references/pastMoves';
import { applyPlan } from '../../../../src/node/applyPlan';
import { folderWith, hillfort, writeFiles } from '../../../support/files';
import {
  CAMP,
  indexAt,
  PAY,
  problemsIn,
  REFERENCE_PROJECT as PROJECT,
  renameIn,
  TEST,
  textsIn,
} from '../../../support/referenceProject';

const CHEST = 'Objects/chest/engine.xml';

function edited(file, old, fresh) {
  const text = PROJECT[file].replace(old, fresh);
  assert.notEqual(text, PROJECT[file]);
  return { [file]: text };
}

async function renamed(files, ...args) {
  const folder = folderWith({ ...PROJECT, ...files });
  await renameIn(folder, ...args);
  return textsIn(folder);
}

async function assertRefused(files, args, reason) {
  const folder = folderWith({ ...PROJECT, ...files });
  const before = textsIn(folder);
  await assert.rejects(
    renameIn(folder, ...args),
    { name: 'InputError', message: reason },
    String(reason),
  );
  assert.deepEqual(textsIn(folder), before);
}

describe('renaming', () => {
  it("follows a variable by its type and its component's id, and leaves its namesakes", async () => {
    const texts = await renamed({}, 'variable', 'Loot.gold', 'Loot.coins');
    const { entities } = JSON.parse(texts[CAMP]);
    assert.deepEqual(
      [entities.box.components.swag, entities.mule.components.purse.gold],
      [{ coins: 9 }, 4],
    );
    const { b, f, g } = JSON.parse(texts[PAY]).nodes;
    assert.deepEqual(
      [b, f, g].map(({ values }) => values.variable),
      ['coins', 'coins', 'gold'],
    );
    assert.equal(texts[CHEST], PROJECT[CHEST].replace('gold=', 'coins='));
    assert.equal(texts[TEST], PROJECT[TEST].replace(/(Loot|swag)\.gold/g, '$1.coins'));
  });

  it("follows a script's variable into levels, overrides, engine.xml and play-tests", async () => {
    const texts = await renamed({}, 'variable', 'pay.fee', '__proto__');
    for (const file of [CAMP, PAY, CHEST])
      assert.equal(texts[file], PROJECT[file].replaceAll('"fee"', '"__proto__"'));
  });

  it('keeps an id to its level, and the level in the canonical layout', async () => {
    const texts = await renamed({}, 'entity', 'camp:box', 'zbox');
    assert.equal(Object.keys(JSON.parse(texts[CAMP]).entities).at(-1), 'zbox');
    assert.equal(texts['Levels/dell.level.json'], PROJECT['Levels/dell.level.json']);
    assert.match(texts[TEST], /"expectNear": "zbox"/);
  });

  it('changes no text that only looks like the name', async () => {
    const { nodes } = JSON.parse(
      (await renamed({}, 'object', 'spruce', 'fir'))['Scripts/rules.script.json'],
    );
    assert.deepEqual([nodes.b.values.object, nodes.c.values.text], ['fir', 'spruce']);
  });

  it('mends the paths that lead into a moved folder and out of it, escaped for each place', async () => {
    const texts = await renamed({}, 'doodad', 'pine', "trees/Tom's & fir");
    assert.match(
      texts['Objects/spruce/engine.xml'],
      /"..\/..\/Doodads\/trees\/Tom's &amp; fir\/pine.obj"/,
    );
    assert.equal(texts["Doodads/trees/Tom's & fir/editor.xml"], PROJECT['Doodads/pine/editor.xml']);
    const moved = await renamed({}, 'doodad', 'stone', 'rocks/stone');
    assert.match(moved['Doodads/rocks/stone/editor.xml'], /"..\/..\/..\/Models\/rock.obj"/);
  });

  it('finds a name in another letter case or behind escapes, and changes only the case', async () => {
    const dell = 'Levels/dell.level.json';
    for (const written of ['"PINE"', '"p\\u0069ne"']) {
      const texts = await renamed(edited(dell, '"pine"', written), 'doodad', 'pine', 'Pine');
      assert.equal(texts[dell], PROJECT[dell].replace('"pine"', '"Pine"'));
      assert.ok('Doodads/Pine/pine.obj' in texts);
    }
    const texts = await renamed(
      edited(TEST, 'Loot.gold', 'Lo\\u006ft.gold'),
      'variable',
      'Loot.gold',
      'coins',
    );
    assert.match(texts[TEST], /"Lo\\u006ft.coins"/);
  });

  it('finds a name whose accent is stored another way', async () => {
    const [dell, folder] = ['Levels/dell.level.json', `Doodads/${'café'.normalize('NFD')}`];
    const files = { ...edited(dell, 'pine', 'café'), [`${folder}/editor.xml`]: '<editor/>' };
    const texts = await renamed(files, 'doodad', 'café', 'inn');
    assert.equal(texts[dell], PROJECT[dell].replace('pine', 'inn'));
    assert.ok('Doodads/inn/editor.xml' in texts);
  });

  it('follows a texture into a glTF, and a model into an Urho3D node', async () => {
    const gltf = (uri) => JSON.stringify({ asset: { version: '2.0' }, images: [{ uri }] });
    const node = (path) =>
      `<node><component type="StaticModel"><attribute name="Model" value="Model;${path}"/></component></node>`;
    const files = {
      'Doodads/hut/editor.xml': '<editor><model src="hut.gltf"/></editor>',
      'Doodads/hut/hut.gltf': gltf('../../Art/old%20straw.png'),
      'Art/old straw.png': '',
      'Doodads/cap/editor.xml': node('Models/cap.mdl'),
      'Data/Models/cap.mdl': '',
    };
    const texts = await renamed(files, 'file', 'Art/old straw.png', 'Art/new #1.png');
    assert.equal(texts['Doodads/hut/hut.gltf'], gltf('../../Art/new%20%231.png'));
    for (const [to, written] of [
      ['Data/Meshes/cap.mdl', 'Meshes/cap.mdl'],
      ['Art/cap.mdl', 'Art/cap.mdl'],
    ])
      assert.equal(
        (await renamed(files, 'file', 'Data/Models/cap.mdl', to))['Doodads/cap/editor.xml'],
        node(written),
      );
  });

  it("tells hillfort.json when one of the project's folders moves", async () => {
    const folder = folderWith(PROJECT);
    await renameIn(folder, 'file', 'Doodads', 'Art/Props');
    await renameIn(folder, 'file', 'Levels', 'Maps');
    const texts = textsIn(folder);
    assert.deepEqual(JSON.parse(texts['hillfort.json']).folders, {
      doodads: 'Art/Props',
      levels: 'Maps',
    });
    assert.deepEqual([texts['Maps/camp.level.json'], texts[TEST]], [PROJECT[CAMP], PROJECT[TEST]]);
    assert.deepEqual(await problemsIn(folder), []);
  });

  it('names a level by its path once it has left the levels folder', async () => {
    const texts = await renamed({}, 'file', CAMP, 'Old/camp.level.json');
    assert.equal(JSON.parse(texts[TEST]).level, 'Old/camp.level.json');
  });

  it('keeps the encoding, byte order mark and line ends of a file', async () => {
    const encoded = (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
    const folder = folderWith({
      ...PROJECT,
      [CHEST]: encoded(PROJECT[CHEST]),
      [TEST]: `\ufeff${PROJECT[TEST]}`,
    });
    await renameIn(folder, 'component', 'Loot', 'Booty');
    assert.deepEqual(
      readFileSync(join(folder, CHEST)),
      encoded(PROJECT[CHEST].replace('Loot', 'Booty')),
    );
    assert.equal(textsIn(folder)[TEST], `\ufeff${PROJECT[TEST].replace('Loot', 'Booty')}`);
  });

  it('refuses, and changes nothing, where something would be lost', async () => {
    await assertRefused({}, ['doodad', 'pine', 'STONE'], /taken/);
    await assertRefused({}, ['doodad', 'pine', 'stone/pine'], /Nothing is looked for within/);
    await assertRefused({}, ['doodad', 'pine', '../pine'], /leads nowhere outside/);
    await assertRefused({}, ['doodad', 'pine', 'a?b'], /A name has none of/);
    await assertRefused({}, ['doodad', 'oak', 'elm'], /no doodad "oak"/);
    await assertRefused({}, ['file', 'Models/rock.obj', '../rock.obj'], /outside/);
    await assertRefused({}, ['file', PAY, 'pay.script.json'], /"pay" .* no longer be found/);
    await assertRefused({}, ['component', 'mesh', 'look'], /built in/);
    await assertRefused({}, ['component', 'Loot', 'health'], /taken/);
    await assertRefused({}, ['variable', 'Loot.gold', 'position'], /taken/);
    await assertRefused({}, ['variable', 'pay.fee', 'paid'], /taken/);
    await assertRefused({}, ['variable', 'pay.fee', 'a fee'], /not a valid id/);
    await assertRefused({}, ['entity', 'camp:box', 'player'], /taken/);
    await assertRefused({}, ['entity', 'box', 'crate'], /camp:gate/);
    const gold = ['variable', 'Loot.gold', 'coins'];
    await assertRefused(edited(CAMP, '"gold":9', '"gold": 9, "coins": 1'), gold, /twice/);
    await assertRefused(edited(CHEST, 'gold="3"', 'gold="3" coins="1"'), gold, /twice/);
    await assertRefused(
      edited(CAMP, '"gold":9', '"gold" 9'),
      gold,
      /camp.level.json: .* has errors/,
    );
    await assertRefused(edited(CHEST, 'id="swag"', 'id="purse"'), gold, /may mean Loot or Purse/);
    const conflicts =
      '"conflicts": {"c": {"table": "entities", "id": "tree", "theirs": {"object": "chest"}}}, "entities"';
    await assertRefused(
      edited(CAMP, '"entities"', conflicts),
      ['object', 'chest', 'box'],
      /merge conflicts/,
    );
  });

  it('takes back what it has written when a later step fails', async () => {
    const folder = folderWith({ ...PROJECT, 'Doodads/trees': 'a file in the way' });
    const before = textsIn(folder);
    await assert.rejects(renameIn(folder, 'doodad', 'pine', 'trees/pine'), /cannot be moved/);
    assert.deepEqual(textsIn(folder), before);
  });

  it('is not held up by a broken file without the name, or by a project within the project', async () => {
    const inner = { 'Demo/hillfort.json': '{}', [`Demo/${CAMP}`]: PROJECT[CAMP] };
    const texts = await renamed(
      { ...inner, 'Levels/bad.level.json': '{' },
      'doodad',
      'pine',
      'fir',
    );
    assert.equal(texts[`Demo/${CAMP}`], PROJECT[CAMP]);
    assert.equal(texts[CAMP], PROJECT[CAMP].replaceAll('"pine"', '"fir"'));
  });

  it('finds nothing more to do when its edits are in and the move is still to come', async () => {
    const folder = folderWith(PROJECT);
    const moves = [{ from: 'Doodads/stone', to: 'Doodads/rocks/big' }];
    await applyPlan(folder, { ...(await planMoves(await indexAt(folder), moves)), moves: [] });
    assert.deepEqual((await planMoves(await indexAt(folder), moves)).files, []);
  });

  it('follows two renames in a terminal straight to the last name', async () => {
    const folder = folderWith(PROJECT);
    mkdirSync(join(folder, 'Doodads/trees'));
    let moves = [];
    for (const [from, to] of [
      ['Doodads/pine', 'Doodads/fir'],
      ['Doodads/stone', 'Doodads/trees/stone'],
      ['Doodads/fir', 'Doodads/trees/larch'],
    ]) {
      renameSync(join(folder, from), join(folder, to));
      moves = chained(moves, [{ from, to }]);
    }
    await applyPlan(folder, await planAfterMoves((await indexAt(folder)).project, moves));
    assert.deepEqual(await problemsIn(folder), []);
    assert.match(textsIn(folder)[CAMP], /\["trees\/larch", 1,/);
  });

  it('runs from the command line, with a dry run', () => {
    const folder = folderWith(PROJECT);
    const dry = hillfort(join(folder, 'Levels'), 'rename', 'level', 'camp', 'base', '--dry-run');
    assert.equal(
      dry.stdout,
      `Would edit ${TEST}: 1 name\nWould move ${CAMP} to Levels/base.level.json\n`,
    );
    assert.deepEqual(textsIn(folder), PROJECT);
    assert.equal(hillfort(folder, 'rename', 'level', 'camp', 'base').status, 0);
    assert.equal(JSON.parse(textsIn(folder)[TEST]).level, 'base');
  });
});

describe('deleting', () => {
  it('says what uses a doodad, and saves the model that an Object has from it', async () => {
    const folder = folderWith(PROJECT);
    const { broken, rescue } = await planDeletion(await indexAt(folder), ['Doodads/pine']);
    assert.equal(describeUsers(broken), `${CAMP} (3 times) and Levels/dell.level.json`);
    await applyPlan(folder, rescue);
    rmSync(join(folder, 'Doodads/pine'), { recursive: true });
    const texts = textsIn(folder);
    for (const name of ['pine.obj', 'bark.mtl'])
      assert.equal(texts[`Objects/spruce/${name}`], PROJECT[`Doodads/pine/${name}`]);
    assert.ok((await problemsIn(folder)).every((line) => line.includes('no doodad "pine"')));
  });

  it('says which model uses a material file', async () => {
    const { broken } = await planDeletion(await indexAt(folderWith(PROJECT)), ['Models/rock.mtl']);
    assert.equal(describeUsers(broken), 'Models/rock.obj');
  });
});

describe('dangling names', () => {
  it("are reported for a script's components, variables and functions", async () => {
    const node = (type, values) => ({ type, values });
    const folder = folderWith({
      'hillfort.json': '{"components": {"Loot": {"variables": {"coins": {"type": "integer"}}}}}',
      [PAY]: JSON.stringify({
        format: 1,
        nodes: {
          a: node('getComponentVariable', { component: 'Loot', variable: 'gold' }),
          b: node('callComponentFunction', { component: 'Lot', function: 'nope' }),
          c: node('callComponentFunction', { component: 'Loot', function: 'nope' }),
          d: node('getComponentVariable', { component: 'health', variable: 'current' }),
        },
      }),
    });
    assert.deepEqual(await problemsIn(folder), [
      `${PAY}: error: The component "Loot" has no variable "gold".`,
      `${PAY}: warning: "Lot" is neither a component type nor the id of any component. Did you mean "Loot"?`,
      `${PAY}: error: The component "Loot" has no function "nope".`,
    ]);
  });

  for (const [file, old, fresh, message] of [
    [
      PAY,
      /"bag", ?"variable": ?"gold"/,
      '"bag", "variable": "gilt"',
      /"Loot" has no variable "gilt"/,
    ],
    [TEST, '"paid"', '"payed"', /pay.script.json has no variable "payed". Did you mean "paid"/],
    [TEST, '"round"', '"turn"', /rules.script.json has no variable "turn"/],
    [TEST, 'swag.gold', 'swag.gilt', /"Loot" has no variable "gilt"/],
    [CHEST, 'script="pay"', 'script="play"', /no script "play". Did you mean "pay"/],
    [CHEST, '"fee"', '"toll"', /exposes no variable "toll"/],
    ['hillfort.json', '"gauge"\n', '"width"\n', /"rail" has no variable "width"/],
    ['hillfort.json', 'rock.obj', 'crag.obj', /no model "Models\/crag.obj"/],
  ]) {
    it(`are reported for ${fresh.trim()} in ${file}`, async () => {
      const folder = writeFiles(folderWith(PROJECT), edited(file, old, fresh));
      const own = (await problemsIn(folder)).filter((line) => line.startsWith(file));
      assert.equal(own.length, 1, own.join('\n'));
      assert.match(own[0], message);
    });
  }
});
