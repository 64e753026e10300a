import assert from 'node:assert/strict';
import { emptyCatalog } from '../../../src/core/model/catalog/catalog';
import { seededRandom } from '../../../src/core/base/random';
import { groundHeight } from '../../../src/core/scene/terrain/ground';
import { writeHeights, writePaintedWater } from '../../../src/core/model/heightfield/heights';
import { withTerrain } from '../../../src/core/edit/terrain/addTerrain';
import { ScriptDebugger } from '../../../src/runtime/scripts/debugger';
import { play, scriptOf, withScript } from '../../support/game';
import { levelOf } from '../../support/headlessEditor';

const EAST = { x: 1, z: 0 };
const near = (actual, expected, tolerance) =>
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not about ${expected}`);
const solid = (size, more = {}) => ({ body: { type: 'collider', size }, ...more });

/** A chain of nodes through points on the map. */
const chain = (kind, points, { closed, ...fields } = {}) =>
  Object.fromEntries(
    points.map(([x, z], i) => [
      `${kind}${i}`,
      {
        kind,
        position: [x, 0, z],
        ...fields,
        next: i + 1 < points.length ? [`${kind}${i + 1}`] : closed ? [`${kind}0`] : [],
      },
    ]),
  );

const tells = (...events) =>
  scriptOf(
    Object.fromEntries(
      events.flatMap((event) => [
        [event, event],
        [`${event}Text`, ['append', { a: `${event} ` }]],
        [`${event}Say`, 'print'],
      ]),
    ),
    events.flatMap((event) => [
      `${event} > ${event}Say`,
      `${event}.${event === 'onDeath' ? 'killer' : 'other'} > ${event}Text.b`,
      `${event}Text.result > ${event}Say.text`,
    ]),
  );

describe('the player', () => {
  it('walks, runs and jumps on a level without terrain', async () => {
    const { run, positionOf } = await play({});
    run(0.5);
    run(2, EAST);
    near(positionOf('player')[0], 9, 0.2);
    run(1, { ...EAST, run: true });
    near(positionOf('player')[0], 17, 0.3);
    run(0.35, { x: 0, z: 0, jump: true });
    near(positionOf('player')[1], 1.2, 0.15);
  });

  it('follows terrain that is neither square nor symmetric', async () => {
    const heights = new Float64Array(40 * 20).map(
      (_, i) => (i % 40) * 0.4 + Math.floor(i / 40) * 0.1,
    );
    const level = writeHeights(
      withTerrain(levelOf({}), { width: 40, depth: 20, origin: [-10, 5], spacing: 2 }),
      heights,
    );
    const { run, game } = await play(level, {}, { start: [0, 0, 12] });
    run(4, EAST);
    const [x, y, z] = game.player.feet;
    assert.ok(x > 14);
    near(y, groundHeight(level, x, z), 0.1);
  });

  it('is blocked by a wall, and slowed in a swamp', async () => {
    const graphNodes = {
      ...chain('wall', [
        [20, -9],
        [20, 9],
      ]),
      ...chain(
        'swamp',
        [
          [-5, -5],
          [9, -5],
          [9, 5],
          [-5, 5],
        ],
        { closed: true, speed: 0.5 },
      ),
    };
    const { run, positionOf } = await play({ graphNodes });
    run(2, EAST);
    near(positionOf('player')[0], 4.5, 0.2);
    run(9, EAST);
    near(positionOf('player')[0], 19.3, 0.15);
  });

  it('swims at the surface of deep water', async () => {
    const level = writePaintedWater(
      withTerrain(levelOf({}), { width: 33, depth: 33 }),
      new Float64Array(33 * 33).fill(5),
    );
    const { run, game } = await play(level, {}, { start: [4, 8, 16] });
    run(4, EAST);
    assert.ok(game.player.isSwimming);
    near(game.player.feet[1], 3.7, 0.1);
  });

  it('loses when time runs out, and on falling off the map', async () => {
    const timed = await play({ settings: { duration: 2 } });
    timed.run(5);
    assert.deepEqual([timed.game.outcome.message, timed.game.ticks], ['Time ran out.', 120]);
    const small = await play({ terrain: { width: 5, depth: 5 } });
    small.run(6, EAST);
    assert.match(small.game.outcome.message, /fell/);
  });
});

describe('components in play', () => {
  it('a trigger tells who enters and leaves, and not of the ground or what stands in it', async () => {
    const entities = {
      zone: {
        position: [4, 0, 0],
        components: { zone: { type: 'trigger', size: [2, 4, 4] }, ...withScript('tell') },
      },
      post: { position: [4, 0, 1.5], components: solid([0.2, 1, 0.2]) },
    };
    const { run } = await play({ entities }, { tell: tells('onTriggerEnter', 'onTriggerExit') });
    assert.deepEqual(run(3, EAST), ['onTriggerEnter player', 'onTriggerExit player']);
  });

  it('a rigid body falls, and collisions name the other entity', async () => {
    const entities = {
      table: { position: [3, 0.5, 0], components: solid([1, 1, 3], withScript('tell')) },
      crate: {
        position: [3, 4, 0],
        components: solid([0.5, 0.5, 0.5], { weight: { type: 'rigidBody' } }),
      },
    };
    const { run, positionOf } = await play({ entities }, { tell: tells('onCollisionEnter') });
    run(2);
    near(positionOf('crate')[1], 1.25, 0.05);
    assert.deepEqual(run(2, EAST), ['onCollisionEnter crate', 'onCollisionEnter player']);
  });

  it('a mover opens a gate, and carries the player as a platform', async () => {
    const gate = await play({
      entities: {
        gate: { position: [3, 1, 0], components: solid([0.4, 2, 6], { mover: { type: 'mover' } }) },
      },
    });
    gate.run(2, EAST);
    assert.ok(gate.positionOf('player')[0] < 2.5);
    gate.game.world.call('gate', 'mover', 'open');
    gate.run(3, EAST);
    assert.ok(gate.positionOf('player')[0] > 5);

    const lift = await play(
      {
        entities: {
          lift: {
            components: solid([3, 0.4, 3], {
              mover: { type: 'mover', offset: [6, 3, 0], duration: 4 },
            }),
          },
        },
      },
      {},
      { start: [0, 0.3, 0] },
    );
    lift.run(0.5);
    lift.game.world.call('lift', 'mover', 'open');
    lift.run(5);
    near(lift.positionOf('player')[0], 6, 0.5);
    near(lift.positionOf('player')[1], 3.2, 0.15);
  });

  const guarding = (graphNodes, fields = {}) =>
    play({
      graphNodes,
      entities: {
        guard: {
          position: [10, 0, 0],
          components: { patrol: { type: 'patrol', start: 'patrol0', speed: 2, ...fields } },
        },
      },
    });
  const corners = [
    [10, 0],
    [14, 0],
    [14, 4],
  ];
  const placesAfter = ({ run, positionOf }, times) =>
    times.map((seconds) => (run(seconds), positionOf('guard').map(Math.round).toSpliced(1, 1)));

  it('a guard waits at nodes, and loops or goes back and forth', async () => {
    assert.deepEqual(
      placesAfter(await guarding(chain('patrol', corners, { wait: 1 })), [0.9, 2.5, 3, 4]),
      [
        [10, 0],
        [14, 0],
        [14, 4],
        [10, 0],
      ],
    );
    assert.deepEqual(
      placesAfter(await guarding(chain('patrol', corners, { mode: 'backAndForth' })), [4, 2, 2, 2]),
      [
        [14, 4],
        [14, 0],
        [10, 0],
        [14, 0],
      ],
    );
  });

  it('a wall stops a guard who goes straight', async () => {
    const { run, positionOf } = await guarding(
      {
        ...chain('patrol', corners),
        ...chain('wall', [
          [12, -3],
          [12, 3],
        ]),
      },
      { movement: 'straight' },
    );
    run(5);
    assert.ok(positionOf('guard')[0] < 11.7);
  });

  it('damage hurts within range, spares its team, and zero health fires On Death', async () => {
    const mortal = (x, team) => ({
      position: [x, 0, 20],
      components: { health: { type: 'health', max: 20, team }, ...withScript('tell') },
    });
    const entities = {
      tower: {
        position: [0, 0, 20],
        components: { damage: { type: 'damage', range: 5, rate: 10, team: 'camp' } },
      },
      foe: mortal(4),
      far: mortal(6),
      friend: mortal(1, 'camp'),
    };
    const { run, game } = await play({ entities }, { tell: tells('onDeath') });
    run(1);
    assert.deepEqual(
      ['foe', 'far', 'friend'].map((id) =>
        Math.round(game.world.getVariable(id, 'health', 'current')),
      ),
      [10, 20, 20],
    );
    assert.deepEqual(run(3), ['onDeath tower']);
  });

  it('a built-in type still works when hillfort.json declares its name', async () => {
    const config = { components: { collider: {}, health: {} } };
    const { game } = await play(
      { entities: { crate: { components: solid([1, 1, 1], { life: { type: 'health' } }) } } },
      {},
      { catalog: { ...emptyCatalog, config } },
    );
    assert.equal(game.world.getVariable('crate', 'life', 'current'), 100);
  });

  it('a game registers its own components, which scripts can call', async () => {
    const seen = [];
    const Lock = ({ actor, variables }) => ({
      start: () => seen.push('start'),
      tick: () => seen.push('tick'),
      functions: { pick: () => seen.push(`${actor.id} ${variables.key}`) },
    });
    const main = scriptOf(
      { go: 'beginPlay', pick: ['callComponentFunction', { component: 'Lock', function: 'pick' }] },
      ['go > pick'],
    );
    const { run } = await play(
      {
        entities: {
          door: { components: { lock: { type: 'Lock', key: 'brass' }, ...withScript('main') } },
        },
      },
      { main },
      { components: { Lock } },
    );
    run(0);
    assert.deepEqual(seen, ['start', 'door brass', 'tick']);
  });
});

describe('a run', () => {
  const crates = Array.from({ length: 12 }, (_, i) => [
    `c${i}`,
    {
      position: [1 + (i % 3) * 0.6, 1 + i, (i % 2) * 0.3],
      components: solid([0.8, 0.8, 0.8], { weight: { type: 'rigidBody' } }),
    },
  ]);
  const level = { settings: { scripts: ['dice'] }, entities: Object.fromEntries(crates) };
  const dice = scriptOf(
    {
      go: 'tick',
      call: ['callEvent', { event: 'e' }],
      hear: ['receiveEvent', { event: 'e' }],
      roll: 'randomFloat',
      say: 'print',
      after: ['print', { text: 'after' }],
    },
    ['go > call', 'call > after', 'hear > say', 'roll.result > say.text'],
  );

  async function outcomeOf(debugs) {
    const { game, printed } = await play(level, { dice });
    const debug = new ScriptDebugger(game);
    debug.breakpoints = new Map(debugs ? [['dice', ['say']]] : []);
    const random = seededRandom(3);
    for (let tick = 0; tick < 240; tick++) {
      game.tick({ x: random() - 0.2, z: random() - 0.5, jump: random() < 0.05 });
      while (debug.stop) debug.resume('continue');
    }
    return [printed, [...game.world.actors.values()].map(({ transform }) => transform)];
  }

  it('is the same for the same level, seed and input, also when stopped in the debugger', async () => {
    assert.deepEqual(await outcomeOf(true), await outcomeOf(false));
  });

  it('shows the chain of nodes at a stop, and steps over, into and out of Call Event', async () => {
    const { game } = await play(level, { dice });
    const debug = new ScriptDebugger(game);
    const chainAfter = (stride) => (
      debug.resume(stride),
      debug.stop?.frames.map(({ node }) => node).join(' ')
    );
    debug.breakpoints = new Map([['dice', ['call']]]);
    game.tick();
    assert.deepEqual(['over', 'continue'].map(chainAfter), ['after call go', undefined]);
    game.tick();
    assert.deepEqual(['in', 'over', 'out'].map(chainAfter), [
      'hear call go',
      'say hear call go',
      'after call go',
    ]);
  });
});
