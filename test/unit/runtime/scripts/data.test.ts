import assert from 'node:assert/strict';
import { emptyCatalog } from '../../../../src/core/model/catalog/catalog';
import { scriptNodes } from '../../../../src/core/model/scripts/registry';
import { play, scriptOf, withScript } from '../../../support/game';
import { builtInRegistry } from '../../../../src/core/base/registry';

const entities = {
  box: {
    name: 'Box',
    tags: ['loot'],
    position: [9, 0, 9],
    rotation: [0, 90, 0],
    components: { ...withScript('main'), hp: { type: 'health', max: 40 } },
  },
  urn: { name: 'Urn', tags: ['loot'], parent: 'box', position: [0, 1, 0] },
};

/** Of the list (a, b, b). */
const listAnswers = {
  listLength: [{}, '3'],
  getItem: [{ index: 1 }, 'b'],
  containsItem: [{ item: 'c' }, 'false'],
  findItem: [{ item: 'b' }, '1'],
  addItem: [{ item: 'a' }, '(a, b, b, a)'],
  addUniqueItem: [{ item: 'a' }, '(a, b, b)'],
  removeItem: [{ item: 'b' }, '(a)'],
  removeIndex: [{ index: 0 }, '(b, b)'],
};

/** Inputs, and what an output then prints. */
const answers = {
  add: [{ a: 2, b: 3 }, '5'],
  subtract: [{ a: 2, b: 3 }, '-1'],
  multiply: [{ a: 2, b: 3 }, '6'],
  divide: [{ a: 2, b: 0 }, '0'],
  modulo: [{ a: 7, b: 4 }, '3'],
  power: [{ a: 2, b: 3 }, '8'],
  min: [{ a: 2, b: 3 }, '2'],
  max: [{ a: 2, b: 3 }, '3'],
  abs: [{ a: -2 }, '2'],
  floor: [{ a: -1.5 }, '-2'],
  round: [{ a: 1.6 }, '2'],
  sqrt: [{ a: 9 }, '3'],
  sin: [{ a: 30 }, '0.5'],
  cos: [{ a: 60 }, '0.5'],
  clamp: [{ value: 5, max: 2 }, '2'],
  lerp: [{ a: 10, b: 20, alpha: 0.25 }, '12.5'],
  randomFloat: [{ min: 3, max: 3 }, '3'],
  randomInteger: [{ min: 4, max: 4 }, '4'],
  equal: [{ a: [1, 2, 3], b: [1, 2, 3] }, 'true'],
  notEqual: [{ a: 1, b: '1' }, 'true'],
  less: [{ a: 1, b: 1 }, 'false'],
  lessEqual: [{ a: 1, b: 1 }, 'true'],
  greater: [{ a: 2, b: 1 }, 'true'],
  greaterEqual: [{ a: 0, b: 1 }, 'false'],
  and: [{ a: true }, 'false'],
  or: [{ a: true }, 'true'],
  not: [{}, 'true'],
  select: [{ a: 'x', b: 'y', pickA: false }, 'y'],
  makeVector: [{ x: 1, z: 3 }, '(1, 0, 3)'],
  breakVector: [{ a: [1, 2, 3] }, '2', 'y'],
  addVectors: [{ a: [1, 2, 3], b: [1, 1, 1] }, '(2, 3, 4)'],
  subtractVectors: [{ a: [1, 2, 3], b: [1, 1, 1] }, '(0, 1, 2)'],
  scaleVector: [{ a: [1, 2, 3], factor: 2 }, '(2, 4, 6)'],
  normalize: [{ a: [0, 0, 5] }, '(0, 0, 1)'],
  vectorLength: [{ a: [3, 4, 0] }, '5'],
  distance: [{ a: [1, 0, 0], b: [4, 4, 0] }, '5'],
  dot: [{ a: [1, 2, 3], b: [1, 1, 1] }, '6'],
  append: [{ a: '${1', b: '+1}' }, '${1+1}'],
  contains: [{ text: 'gate', part: 'at' }, 'true'],
  stringLength: [{ text: 'é😀' }, '2'],
  stringToNumber: [{ text: '2.5' }, '2.5'],
  ...listAnswers,
  makeList: [{ item0: 1, item1: 'b' }, '(1, b)', 'list'],
  getField: [{ field: 'gold' }, '', 'value'],
  setField: [{ field: 'gold', value: 3 }, '{"gold":3}'],
  getAllWithTag: [{ tag: 'loot' }, '(box, urn)', 'entities'],
  self: [{}, 'box', 'entity'],
  getPlayer: [{}, 'player', 'entity'],
  findByName: [{ name: 'Urn' }, 'urn', 'entity'],
  findByTag: [{ tag: 'loot', index: 1 }, 'urn', 'entity'],
  hasTag: [{ tag: 'loot' }, 'true'],
  isValid: [{}, 'true'],
  getName: [{}, 'Box', 'name'],
  getTransform: [{}, '(0, 90, 0)', 'rotation'],
  getComponentVariable: [{ component: 'health', variable: 'current' }, '40', 'value'],
  getVariable: [{ variable: 'n' }, '7', 'value'],
  getGameTime: [{}, '0', 'seconds'],
};

describe('data nodes', () => {
  it('each have an answer below', () => {
    const pure = [...scriptNodes(builtInRegistry).values()].filter(
      ({ compute, run }) => compute && !run,
    );
    assert.deepEqual(pure.map(({ type }) => type).sort(), Object.keys(answers).sort());
  });

  for (const [type, [values, expected, pin = 'result']] of Object.entries(answers)) {
    it(`${scriptNodes(builtInRegistry).get(type).title} gives ${expected}`, async () => {
      const main = scriptOf(
        {
          go: 'beginPlay',
          it: [type, values],
          say: 'print',
          abb: ['getVariable', { variable: 'abb' }],
        },
        [
          'go > say',
          `it.${pin} > say.text`,
          ...(type in listAnswers ? ['abb.value > it.list'] : []),
        ],
        {
          n: { type: 'number', default: 7 },
          abb: { type: 'list', of: { type: 'string' }, default: ['a', 'b', 'b'] },
        },
      );
      assert.deepEqual((await play({ entities }, { main })).run(0), [expected]);
    });
  }

  it('random numbers follow the seed, and reach both ends of their range', async () => {
    const main = scriptOf(
      { go: 'tick', die: ['randomInteger', { min: 1, max: 3 }], say: 'print' },
      ['go > say', 'die.result > say.text'],
    );
    const rolls = async (seed) => (await play({ entities }, { main }, { seed })).run(1);
    assert.deepEqual(await rolls(5), await rolls(5));
    assert.notDeepEqual(await rolls(5), await rolls(6));
    assert.deepEqual([...new Set(await rolls(5))].sort(), ['1', '2', '3']);
  });

  it('each owner has its own variables, and only exposed ones are set from the level', async () => {
    const main = scriptOf(
      {
        go: 'beginPlay',
        who: ['getVariable', { variable: 'who' }],
        n: ['getVariable', { variable: 'n' }],
        plus: ['add', { b: 1 }],
        set: ['setVariable', { variable: 'n' }],
        join: 'append',
        say: 'print',
      },
      [
        'go > set',
        'n.value > plus.a',
        'plus.result > set.value',
        'set > say',
        'who.value > join.a',
        'n.value > join.b',
        'join.result > say.text',
      ],
      { who: { type: 'entity', exposed: true }, n: { type: 'number' } },
    );
    const level = {
      entities: {
        a: { components: withScript('main', { who: 'b', n: 50 }) },
        b: { components: withScript('main', { who: 'a' }) },
      },
    };
    assert.deepEqual((await play(level, { main })).run(0), ['b1', 'a1']);
  });
});

describe('nodes that act', () => {
  const acting = async (node, options) => {
    const session = await play(
      { entities },
      { main: scriptOf({ go: 'beginPlay', it: node }, ['go > it']) },
      options,
    );
    session.run(0);
    return session;
  };

  it('Set Transform, Set Position and Set Rotation move the children too', async () => {
    assert.deepEqual(
      (await acting(['setTransform', { position: [5, 0, 5], scale: [2, 2, 2] }])).positionOf('urn'),
      [5, 2, 5],
    );
    assert.deepEqual(
      (await acting(['setPosition', { position: [5, 0, 5] }])).positionOf('urn'),
      [5, 1, 5],
    );
    assert.deepEqual(
      (await acting(['setRotation', { rotation: [180, 0, 0] }])).positionOf('urn').map(Math.round),
      [9, -1, 9],
    );
  });

  it('Destroy takes the children', async () => {
    assert.deepEqual([...(await acting('destroy')).game.world.actors.keys()], ['player']);
  });

  const withObject = (components) => ({
    catalog: { ...emptyCatalog, definitions: [{ kind: 'object', name: 'imp', components }] },
  });

  it("Spawn makes an entity with its Object's components, and reports a missing Object", async () => {
    const { game, positionOf } = await acting(
      ['spawn', { object: 'imp', position: [3, 0, 4] }],
      withObject({ hp: { type: 'health', max: 5 } }),
    );
    assert.deepEqual(
      [positionOf('spawned-1'), game.world.getVariable('spawned-1', 'hp', 'current')],
      [[3, 0, 4], 5],
    );
    assert.match(
      (await acting(['spawn', { object: 'imp' }])).problems[0],
      /cannot find the Object "imp"/,
    );
  });

  it('an Object that spawns itself at once is stopped', async () => {
    assert.match(
      (await acting(['spawn', { object: 'imp' }], withObject(withScript('main')))).problems[0],
      /never ends/,
    );
  });

  it('component variables are set and functions called, and a wrong value is refused', async () => {
    const current = ({ game }) => game.world.getVariable('box', 'hp', 'current');
    assert.equal(
      current(
        await acting([
          'setComponentVariable',
          { component: 'health', variable: 'current', value: 3 },
        ]),
      ),
      3,
    );
    assert.equal(
      current(await acting(['callComponentFunction', { component: 'hp', function: 'kill' }])),
      0,
    );
    assert.match(
      (await acting(['setComponentVariable', { component: 'hp', variable: 'max', value: 'lots' }]))
        .problems[0],
      /cannot be set/,
    );
  });

  it("a team's own components appear as nodes", () => {
    const catalog = {
      ...emptyCatalog,
      config: {
        components: { Lock: { variables: { key: { type: 'string' } }, functions: ['pick'] } },
      },
    };
    const titles = [...scriptNodes(builtInRegistry).values()]
      .flatMap((node) => node.presets?.({ catalog, doc: scriptOf({}) }) ?? [])
      .map(({ title }) => title);
    assert.deepEqual(
      titles.filter((title) => title.includes('Lock')),
      ['Get Lock: Key', 'Set Lock: Key', 'Call Lock: Pick'],
    );
  });

  it('Show Message shows for a while, and Win and Lose end the game', async () => {
    const { game, run } = await acting(['showMessage', { text: 'Hi', duration: 1 }]);
    assert.equal(game.messages[0].text, 'Hi');
    run(1.1);
    assert.deepEqual(game.messages, []);
    assert.deepEqual((await acting(['win', { message: 'Yes' }])).game.outcome, {
      result: 'won',
      message: 'Yes',
    });
    assert.equal((await acting('lose')).game.outcome.result, 'lost');
  });

  it('Call Event reaches all or one, with its payload, before the caller goes on', async () => {
    const hear = scriptOf(
      { on: ['receiveEvent', { event: 'e' }], me: 'self', join: 'append', say: 'print' },
      ['on > say', 'me.entity > join.a', 'on.payload > join.b', 'join.result > say.text'],
    );
    const call = scriptOf(
      {
        go: 'beginPlay',
        all: ['callEvent', { event: 'e', payload: 1 }],
        b: ['findByName', { name: 'b' }],
        one: ['callEvent', { event: 'e', payload: 2 }],
        say: ['print', { text: 'end' }],
      },
      ['go > all', 'all > one', 'b.entity > one.target', 'one > say'],
    );
    const level = {
      settings: { scripts: ['call'] },
      entities: { a: { components: withScript('hear') }, b: { components: withScript('hear') } },
    };
    assert.deepEqual((await play(level, { hear, call })).run(0), ['a1', 'b1', 'b2', 'end']);
  });
});
