import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { openProject } from '../../../src/core/io/project/project';
import { loadScripts } from '../../../src/core/io/project/loadScripts';
import { disk } from '../../../src/node/disk';
import { play } from '../../support/game';

describe('the starter sentry', () => {
  /** It starts at the origin, facing -Z, with a hut to its right. */
  async function yard(start, graphNodes = {}) {
    const { catalog, files } = await openProject(disk, resolve('sample'));
    const hut = { position: [8, 2, -8], components: { it: { type: 'collider', size: [4, 4, 4] } } };
    const entities = {
      sentry: { object: 'sentry' },
      hut,
      start: { object: 'start', position: start },
    };
    const scripts = Object.fromEntries(await loadScripts(files, catalog));
    const played = await play({ entities, graphNodes }, scripts, { catalog });
    const away = ([x, , z]) => {
      const at = played.positionOf('sentry');
      return Math.hypot(at[0] - x, at[2] - z);
    };
    return { ...played, away };
  }

  it('notices, chases, hurts, searches where it lost the player, and returns to its post', async () => {
    const { game, run, away, problems } = await yard([0, 0, -12]);
    run(0.4);
    assert.ok(away([0, 0, 0]) < 0.1, 'it takes a moment to react');
    run(3.5);
    assert.ok(away(game.player.feet) < 2 && game.player.health < 1);
    game.world.setPose('player', { position: [60, 0, 60] });
    run(3);
    const facing = () => Math.round(game.world.poseOf('sentry').rotation[1]) + 0;
    const before = facing();
    run(1);
    assert.ok(away([0, 0, -12]) < 2 && facing() !== before, 'it looks round');
    run(12);
    assert.ok(away([0, 0, 0]) < 0.7);
    assert.equal(facing(), 0);
    assert.deepEqual(problems, []);
  });

  it('lets a walker pass behind it, goes to look for a runner, and then patrols again', async () => {
    const route = {
      a: { kind: 'patrol', position: [0, 0, -20], next: ['b'] },
      b: { kind: 'patrol', position: [0, 0, 0] },
    };
    const pass = async (run) => {
      const played = await yard([-3, 0, 4], route);
      played.run(0.7, { x: 1, z: 0, run });
      played.game.world.setPose('player', { position: [60, 0, 60] });
      played.run(3);
      return played;
    };
    assert.ok((await pass(false)).positionOf('sentry')[2] < -5);
    const alarmed = await pass(true);
    assert.ok(alarmed.positionOf('sentry')[2] > 2);
    alarmed.run(14);
    assert.ok(alarmed.positionOf('sentry')[2] < -8);
    const again = await pass(true);
    again.run(14);
    assert.deepEqual(again.positionOf('sentry'), alarmed.positionOf('sentry'));
  });
});
