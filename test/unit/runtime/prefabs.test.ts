import { solidsInPlay } from '../../../src/runtime/components/solid';
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { prefabOf } from '../../../src/core/model/level/prefabOf';
import { emptyCatalog } from '../../../src/core/model/catalog/catalog';
import { runPlaytestFile } from '../../../src/node/playtests';
import { play, scriptOf, withScript } from '../../support/game';
import { levelOf } from '../../support/headlessEditor';
import { fileOf, prefabProjectWith, THIRD } from '../../support/prefabProject';
import { assertClose } from '../io/support';

const catalogWith = (prefabs) => ({
  ...emptyCatalog,
  prefabs: Object.entries(prefabs).map(([name, json]) => prefabOf(name, levelOf(json))),
});

/** What a node gives in two houses' scripts, and then in the level's. */
async function found(node, pin = 'entity', variables = undefined) {
  const script = scriptOf(
    { go: 'beginPlay', node, say: 'print' },
    ['go > say', `node.${pin} > say.text`],
    variables,
  );
  const house = {
    entities: { door: { name: 'Door', tags: ['way'] }, bell: { components: withScript('look') } },
  };
  const entities = {
    inn: { prefab: 'house' },
    pub: { prefab: 'house' },
    well: { name: 'Well' },
    yard: { name: 'Door', components: withScript('look') },
  };
  return (await play({ entities }, { look: script }, { catalog: catalogWith({ house }) })).run(0);
}

describe('prefabs in play', () => {
  it('open the third gate from the third plate, in a play-test that goes by paths', async () => {
    const fromPlate = fileOf({
      level: 'town',
      start: 'pub/plate',
      steps: [{ expectVariable: 'lock.key', of: 'pub/gate', equals: 'none' }],
    });
    const folder = prefabProjectWith({ 'Tests/pub.playtest.json': fromPlate });
    for (const file of [THIRD, 'Tests/pub.playtest.json']) {
      const { passed, message } = await runPlaytestFile(join(folder, file));
      assert.deepEqual([passed, message], [true, undefined]);
    }
  });

  it("find a name, an id or a tag in the owner's instance first", async () => {
    assert.deepEqual(await found(['findByName', { name: 'Door' }]), [
      'inn/door',
      'pub/door',
      'yard',
    ]);
    assert.deepEqual(await found(['findByName', { name: 'door' }]), ['inn/door', 'pub/door', '']);
    assert.deepEqual(await found(['findByName', { name: 'Well' }]), ['well', 'well', 'well']);
    assert.deepEqual(await found(['findByName', { name: 'pub/door' }]), Array(3).fill('pub/door'));
    assert.deepEqual(await found(['findByTag', { tag: 'way' }]), [
      'inn/door',
      'pub/door',
      'inn/door',
    ]);
    assert.deepEqual(await found(['findByTag', { tag: 'way' }], 'count'), ['2', '2', '2']);
    const variables = { to: { type: 'entity', default: 'door' } };
    assert.deepEqual(await found(['getVariable', { variable: 'to' }], 'value', variables), [
      'inn/door',
      'pub/door',
      'door',
    ]);
  });

  const spawning = (prefab, prefabs) =>
    play(
      { settings: { scripts: ['raid'] } },
      {
        raid: scriptOf(
          {
            go: 'beginPlay',
            make: ['spawn', { prefab, position: [10, 0, 0], rotation: [0, 90, 0] }],
          },
          ['go > make'],
        ),
      },
      { catalog: catalogWith(prefabs) },
    );

  it('spawn with their hierarchy and patrol, and go whole', async () => {
    const camp = {
      entities: {
        tent: { position: [0, 0, -2] },
        flag: { parent: 'tent', position: [0, 3, 0] },
        guard: { components: { walk: { type: 'patrol', start: 'a', speed: 8 } } },
      },
      graphNodes: { a: { kind: 'patrol', position: [0, 0, -4] } },
    };
    const { game, run, positionOf, problems } = await spawning('camp', { camp });
    run(1);
    assertClose(positionOf('spawned-1/flag'), [8, 3, 0], 1e-4);
    assertClose(positionOf('spawned-1/guard'), [6, 0, 0], 1e-3);
    game.world.destroy('spawned-1');
    assert.deepEqual(
      [[...game.world.entityIds()], game.level.graphNodes.size, problems],
      [['player'], 0, []],
    );
  });

  it('spawn with the doorway that one of their solids cuts in another', async () => {
    const solid = (fields) => ({ components: { shape: { type: 'solid', ...fields } } });
    const entities = {
      wall: solid({ size: [4, 3, 1] }),
      door: solid({ size: [1, 2, 2], operation: 'subtract' }),
    };
    const { game, run } = await spawning('hut', { hut: { entities } });
    run(0);
    const [wall] = solidsInPlay(game.world.actors.get('spawned-1/wall'));
    assert.ok(wall.isCut && wall.mesh.indices.length > 36);
  });

  it('are not spawned when missing, cyclic or past the limit', async () => {
    const copies = (prefab) => ({
      entities: Object.fromEntries(Array.from({ length: 101 }, (_, at) => [`e${at}`, { prefab }])),
    });
    const prefabs = {
      loop: { entities: { a: { prefab: 'loop' } } },
      row: copies(),
      army: copies('row'),
    };
    for (const [name, message] of [
      ['tent', /cannot find the prefab "tent"/],
      ['loop', /contains itself/],
      ['army', /more than 10,000 spawned/],
    ]) {
      const { game, run, problems } = await spawning(name, prefabs);
      run(0);
      assert.match(problems.join(), message);
      assert.deepEqual([...game.world.entityIds()], ['player']);
    }
  });

  it('report a placed prefab that cannot be expanded', async () => {
    const entities = { a: { prefab: 'loop' } };
    const { problems } = await play(
      { entities },
      {},
      { catalog: catalogWith({ loop: { entities } }) },
    );
    assert.match(problems.join(), /"loop" contains itself/);
  });
});
