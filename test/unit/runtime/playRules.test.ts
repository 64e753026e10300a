import assert from 'node:assert/strict';
import { seededRandom } from '../../../src/core/base/random';
import { runPlaytestFile } from '../../../src/node/playtests';
import { patrolRoute } from '../../../src/runtime/components/patrolRoute';
import { ScriptDebugger } from '../../../src/runtime/scripts/debugger';
import { folderWith } from '../../support/files';
import { play, scriptJson, scriptOf, withScript } from '../../support/game';
import { levelOf } from '../../support/headlessEditor';

const EAST = { x: 1, z: 0 };
const near = (actual, expected, tolerance) =>
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not about ${expected}`);
const startAt = (y) => ({ position: [0, y, 0], components: { start: { type: 'playerStart' } } });

describe('a thing that has moved', () => {
  for (const terrain of [{ width: 33, depth: 33 }, undefined]) {
    it(`is walked over when it has sunk level with the ${terrain ? 'terrain' : 'floor'}, or nearly`, async () => {
      for (const top of [-0.02, 0, 0.01, 0.05, 0.2, 0.3]) {
        const components = {
          body: { type: 'collider', position: [0, 2, 0], size: [1, 4, 4] },
          mover: { type: 'mover', offset: [0, top - 4, 0], open: true },
        };
        const entities = { door: { position: [16, 0, 16], components } };
        const { run, game } = await play({ terrain, entities }, {}, { start: [10, 0, 16] });
        run(0.5);
        run(2, EAST);
        near(game.player.feet[0], 19, 0.3);
      }
    });
  }

  it('is slid along like a wall', async () => {
    const components = {
      body: { type: 'collider', size: [40, 4, 1] },
      mover: { type: 'mover', offset: [0, 2, 0], open: true },
    };
    const { run, game } = await play({ entities: { gate: { position: [0, 0, 1], components } } });
    run(3, { x: 0.6, z: 0.8 });
    near(game.player.feet[0], 8.1, 0.4);
  });

  const platforms = [
    ['rests', {}, [0, 0, 0]],
    ['slides', {}, [0, 0, 6]],
    ['rises', {}, [0, 4, 0]],
    ['sinks', {}, [0, -4, 0]],
    ['slopes', { rotation: [0, 0, 10] }, [0, 0, 0]],
  ];
  for (const [verb, tilt, offset] of platforms) {
    it(`is walked on while it ${verb}, and its trigger is entered once`, async () => {
      const components = {
        body: { type: 'collider', size: [40, 0.4, 4] },
        zone: { type: 'trigger', size: [40, 8, 4] },
        mover: { type: 'mover', offset, duration: 3 },
        ...withScript('tell'),
      };
      const tell = scriptOf({ enter: 'onTriggerEnter', say: 'print' }, ['enter > say']);
      const entities = { lift: { position: [0, 10, 0], ...tilt, components } };
      const { run, game } = await play({ entities }, { tell }, { start: [0, 10.3, 0] });
      run(0.5);
      game.world.call('lift', 'mover', 'open');
      run(3, EAST);
      assert.equal(run(0.3).length, 1);
      const [x, y, z] = game.player.feet;
      near(x, 13.4, 0.7);
      near(y, 10.23 + offset[1] + (tilt.rotation ? x * 0.176 : 0), 0.1);
      near(z, offset[2], 0.5);
    });
  }
});

describe('the endless floor', () => {
  const landing = async (level) => {
    const { run, game } = await play(level);
    run(4);
    return game.outcome?.message ?? Math.round(game.player.feet[1] * 10) / 10 + 0;
  };
  const slab = (top) => ({
    position: [0, top - 0.1, 0],
    scale: [8, 0.2, 8],
    components: { body: { type: 'collider' } },
  });

  it('lies at 0, or under the lowest player start', async () => {
    assert.equal(await landing({ entities: { start: startAt(5) } }), 0);
    assert.equal(await landing({ entities: { start: startAt(-3), cellar: slab(-3) } }), -3);
    assert.equal(await landing({ entities: { a: startAt(1), b: startAt(-60) } }), -60);
  });

  it('can be turned off, and the player then falls off the map below the lowest entity', async () => {
    const settings = { floor: false };
    assert.equal(await landing({ settings }), 'You fell off the map.');
    assert.equal(await landing({ settings, entities: { a: startAt(0), pit: slab(-70) } }), -70);
  });
});

describe('a patrol', () => {
  /** Links are pairs of letters. */
  function walked(links, first, mode, length) {
    const graphNodes = {};
    for (const id of links.replaceAll(' ', '')) graphNodes[id] = { kind: 'patrol', mode, next: [] };
    for (const [from, to] of links.split(' ')) graphNodes[from].next.push(to);
    const route = patrolRoute(levelOf({ graphNodes }), first, seededRandom(1));
    return Array.from({ length }, () => route.next().value).join('');
  }
  const routes = [
    ['joined head to head', 'ab bc dc ed', 'a', 'loop', 'abcdeabcde'],
    ['joined head to head', 'ab bc dc ed', 'a', 'backAndForth', 'abcdedcbab'],
    ['joined head to head', 'ab bc dc ed', 'd', 'loop', 'dcbaedcbae'],
    ['joined tail to tail', 'ba cb cd de', 'b', 'backAndForth', 'babcdedcba'],
    ['of links that point every way', 'ab cb cd ed fe', 'a', 'backAndForth', 'abcdefedcbab'],
    ['that a side route runs into', 'ab bc xb', 'a', 'loop', 'abcabc'],
    ['that is a ring', 'ab bc ca', 'b', 'backAndForth', 'bcabca'],
  ];
  for (const [shape, links, first, mode, expected] of routes) {
    it(`${shape} goes ${expected} as ${mode}`, () =>
      assert.equal(walked(links, first, mode, expected.length), expected));
  }
});

describe('spawning', () => {
  const testOf = (nodes, wires, wait, more = '') =>
    runPlaytestFile(
      `${folderWith({
        'Levels/a.level.json': '{"format": 1, "entities": {"a": {"object": "blob"}}}',
        'Objects/blob/engine.xml': `<engine><component id="s" type="script" script="split" />${more}</engine>`,
        'Scripts/split.script.json': JSON.stringify(scriptJson(nodes, wires)),
        'Tests/a.playtest.json': JSON.stringify({ level: 'a', steps: [{ wait }] }),
      })}/Tests/a.playtest.json`,
    );
  const split = { go: 'tick', make: ['spawn', { object: 'blob' }] };

  it('for ever fails a play-test at once, and names the Spawn node', async () => {
    const { message, seconds } = await testOf(split, ['go > make'], 3600);
    assert.match(message, /^Spawn \("make"\) in the script "split" would make more than 10,000/);
    assert.ok(seconds < 1);
  });

  it('a heap of rigid bodies is stopped sooner', async () => {
    const body = '<component id="c" type="collider" /><component id="r" type="rigidBody" />';
    const { message } = await testOf(split, ['go > make'], 1, body);
    assert.match(message, /^Spawn \("make"\) .* would heap up more than 200/);
  });

  it('may go on for ever if what is spawned is destroyed', async () => {
    const report = await testOf({ ...split, end: 'destroy' }, ['go > make', 'make > end'], 170);
    assert.deepEqual([report.passed, report.message], [true, undefined]);
  });
});

describe('a stop in the debugger', () => {
  it('gives each frame the event that it runs for', async () => {
    const main = scriptOf(
      {
        go: 'tick',
        call: ['callEvent', { event: 'e' }],
        hear: ['receiveEvent', { event: 'e' }],
        say: 'print',
      },
      ['go > call', 'hear > say'],
    );
    const { game } = await play({ settings: { scripts: ['main'] } }, { main });
    const debug = new ScriptDebugger(game);
    debug.breakpoints = new Map([['main', ['say']]]);
    game.tick();
    assert.deepEqual(
      debug.stop.frames.map(({ node, event }) => `${node} ${event.map(({ name }) => name).sort()}`),
      ['say payload,sender', 'hear payload,sender', 'call deltaSeconds', 'go deltaSeconds'],
    );
  });

  it('does not put off the end of the game', async () => {
    const main = scriptOf({ go: 'tick', say: 'print' }, ['go > say']);
    const { game } = await play({ settings: { duration: 1, scripts: ['main'] } }, { main });
    const debug = new ScriptDebugger(game);
    debug.breakpoints = new Map([['main', ['say']]]);
    for (let tick = 0; tick < 90; tick++) {
      game.tick();
      debug.resume('continue');
    }
    assert.deepEqual([game.outcome?.message, game.ticks], ['Time ran out.', 60]);
  });
});
