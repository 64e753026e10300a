import assert from 'node:assert/strict';
import { play, scriptOf, withScript } from '../../support/game';
import {
  block,
  guardAt,
  loft,
  nodes,
  rectangle,
  stairsToLoft,
  startAt,
  yard,
} from '../../support/navigation';

const start = startAt([-20, 0, -20]);
const apart = (a, b) => Math.hypot(...a.map((value, axis) => value - b[axis]));

/** Where each of some entities is after every tick. */
function watch({ game, positionOf }, seconds, ...ids) {
  const tracks = ids.map(() => []);
  for (let tick = 0; tick < 60 * seconds; tick++) {
    game.tick();
    ids.forEach((id, index) => tracks[index].push(positionOf(id)));
  }
  return tracks;
}

const patrolling = (entities, points, graphNodes = {}, patrol = {}, from = points[0]) =>
  play({
    entities: {
      start,
      guard: guardAt(from, { start: 'patrol1', speed: 4, ...patrol }),
      ...entities,
    },
    graphNodes: { ...nodes('patrol', points, { wait: 100 }), ...graphNodes },
  });
const ACROSS = [
  [10, 0, 10],
  [20, 0, 10],
];

const ordering = (type, values = {}) =>
  scriptOf(
    {
      begin: 'beginPlay',
      go: [type, values],
      yes: ['print', { text: 'arrived' }],
      no: ['print', { text: 'failed' }],
    },
    ['begin > go', 'go.arrived > yes', 'go.failed > no'],
  );
const ordered = (script, entities = {}) =>
  play(
    {
      entities: { start, guard: guardAt([10, 0, 10], { speed: 5 }, withScript('s')), ...entities },
    },
    { s: script },
  );

describe('Patrols', () => {
  it('go round a hut, at their speed, and the same way each time', async () => {
    const hut = {
      position: [15, 0, 10],
      components: { c: { type: 'collider', shape: 'cylinder', radius: 2.3, height: 6 } },
    };
    const [track] = watch(await patrolling({ hut }, ACROSS), 4, 'guard');
    assert.ok(track.every((at) => apart(at, hut.position) > 2.5));
    assert.ok(track.slice(1).every((at, tick) => apart(at, track[tick]) < 4 / 60 + 1e-3));
    assert.ok(apart(track.at(-1), ACROSS[1]) < 0.01);
    assert.deepEqual(watch(await patrolling({ hut }, ACROSS), 4, 'guard'), [track]);
  });

  it('climb stairs to a node upstairs, with their feet on the floor', async () => {
    const [track] = watch(
      await patrolling({ ...loft, ...stairsToLoft }, [
        [20, 0, 10],
        [20, 3, 10],
      ]),
      8,
      'guard',
    );
    assert.ok(apart(track.at(-1), [20, 3, 10]) < 0.01, String(track.at(-1)));
  });

  it('keep out of deep water, and go round a swamp where that is quicker', async () => {
    for (const area of [
      rectangle('water', [13, 7, 17, 13], { level: 2 }),
      rectangle('swamp', [13, 7, 17, 13], { speed: 0.2 }),
    ]) {
      const [track] = watch(await patrolling({}, ACROSS, area), 5, 'guard');
      assert.ok(
        track.every(([x, , z]) => Math.abs(x - 15) > 1.5 || Math.abs(z - 10) > 2.5),
        Object.keys(area)[0],
      );
      assert.ok(apart(track.at(-1), ACROSS[1]) < 0.01);
    }
  });

  it('pass each other head on, in the open and in a corridor', async () => {
    const corridor = { a: block([15, 0, 8.6], [6, 3, 0.4]), b: block([15, 0, 11.4], [6, 3, 0.4]) };
    for (const walls of [{}, corridor]) {
      const other = guardAt(ACROSS[1], { start: 'patrol0', speed: 4 });
      const [one, two] = watch(await patrolling({ other, ...walls }, ACROSS), 4, 'guard', 'other');
      assert.ok(one.every((at, tick) => apart(at, two[tick]) > 0.7));
      assert.ok(apart(one.at(-1), ACROSS[1]) < 0.01 && apart(two.at(-1), ACROSS[0]) < 0.01);
    }
  });

  it('go straight by the option, or when they start off the mesh', async () => {
    const hut = block([15, 0, 10], [3, 3, 3]);
    for (const [patrol, y] of [
      [{ movement: 'straight' }, 0],
      [{}, 8],
    ] as const) {
      const [track] = watch(await patrolling({ hut }, ACROSS, {}, patrol, [10, y, 10]), 3, 'guard');
      assert.ok(track.every((at) => at[1] === y && at[2] === 10));
      assert.ok(apart(track.at(-1), [20, y, 10]) < 0.01);
    }
  });

  it('take a link off a ledge, and a teleporter to far away', async () => {
    const links = {
      ledge: {
        position: [23.5, 3, 10],
        components: { link: { type: 'navLink', offset: [2, -3, 0] } },
      },
      pad: {
        position: [28, 0, 10],
        components: { link: { type: 'navLink', to: 'cell', travel: 'teleport' } },
      },
      cell: { position: [200, 0, 10] },
    };
    const session = await patrolling({ ...loft, ...yard([200, 10]), ...links }, [
      [20, 3, 10],
      [202, 0, 10],
    ]);
    session.run(4);
    assert.ok(apart(session.positionOf('guard'), [202, 0, 10]) < 0.01);
  });
});

describe('Move To, Follow and Stop', () => {
  const door = block([16, 0, 10], [0.3, 3, 1.6], { mover: { type: 'mover', duration: 0.2 } });
  const intoYard = ordering('moveTo', { destination: [20, 0, 10] });

  it('fails at a closed door, and arrives through an open one', async () => {
    const { game, run, positionOf } = await ordered(intoYard, { ...yard([20, 10], 3, 1.2), door });
    assert.deepEqual(run(4), ['failed']);
    assert.ok(apart(positionOf('guard'), [20, 0, 10]) < 5.2);
    game.world.call('door', 'mover', 'open');
    run(0.5);
    game.startScript('s', 'guard');
    assert.deepEqual(run(5), ['failed', 'arrived']);
    assert.ok(apart(positionOf('guard'), [20, 0, 10]) <= 0.5);
  });

  it('goes through where an obstacle was destroyed', async () => {
    const { game, run } = await ordered(intoYard, { ...yard([20, 10], 3, 1.2), door });
    run(0.2);
    game.world.destroy('door');
    assert.deepEqual(run(4), ['arrived']);
  });

  it('follows the player, and arrives each time it catches up', async () => {
    const { game, run, positionOf } = await ordered(ordering('follow'), {
      start: startAt([20, 0, 10]),
      hut: block([15, 0, 10], [3, 3, 3]),
    });
    assert.deepEqual(run(4), ['arrived']);
    run(1, { x: 1, z: 0, run: true });
    assert.deepEqual(run(3), ['arrived', 'arrived']);
    assert.ok(apart(positionOf('guard'), game.player.feet) < 1.6);
  });

  it('stops without arriving or failing', async () => {
    const { game, run, positionOf } = await ordered(intoYard);
    run(1);
    game.world.moveTo('guard', undefined);
    const stopped = positionOf('guard');
    assert.deepEqual(run(3), []);
    assert.deepEqual(positionOf('guard'), stopped);
  });
});
