import assert from 'node:assert/strict';
import { scriptOf, withScript } from '../../support/game';
import {
  block,
  loft,
  playSteps,
  rectangle,
  stairsToLoft,
  startAt,
  yard,
} from '../../support/navigation';

const start = startAt([10, 0, 10]);
const key = { position: [20, 0, 10] };

async function arrives(entities, goTo, point, more = {}, scripts = {}) {
  const verdict = await playSteps(
    { entities: { start, ...entities }, ...more },
    [{ goTo }, { expectNear: point, distance: 1.5, within: 0 }],
    scripts,
  );
  assert.equal(verdict.message, undefined);
  return verdict;
}

describe('goTo', () => {
  it('finds a doorway of one metre on the far side', async () => {
    await arrives(
      { ...yard([20, 10], 3, 1), key, start: startAt([30, 0, 10]) },
      'key',
      key.position,
    );
  });

  it('arrives on the floor that is meant', async () => {
    await arrives({ ...loft, ...stairsToLoft }, [20, 3, 10], [20, 3, 10]);
    await arrives({ ...loft, ...stairsToLoft }, [20, 10], [20, 0, 10]);
  });

  it('goes up to an entity with a collider', async () => {
    await arrives({ hut: block([20, 0, 10], [4, 4, 4]) }, 'hut', [17.6, 0, 10]);
  });

  it('jumps a fence, a ledge and a gap, drops, and swims', async () => {
    await arrives({ ...yard([20, 10], 0.9), key }, 'key', key.position);
    await arrives({ ledge: block([20, 0, 10], [4, 1, 4]) }, [20, 1, 10], [20, 1, 10]);
    const upstairs = startAt([20, 3, 10]);
    await arrives(
      { ...loft, start: upstairs, far: block([29, 0, 10], [6, 3, 6]) },
      [29, 3, 10],
      [29, 3, 10],
    );
    await arrives({ ...loft, start: upstairs }, [30, 0, 10], [30, 0, 10]);
    await arrives({}, [30, 10], [30, 0, 10], {
      graphNodes: rectangle('water', [14, -60, 22, 80], { level: 1.4 }),
    });
  });

  it('jumps as far and as high as the player can, and drops without a jump', async () => {
    const far = { ...loft, far: block([35, 0, 10], [6, 3, 6]) };
    await arrives(
      { ...far, start: startAt([20, 3, 10], { runSpeed: 16 }) },
      [35, 3, 10],
      [35, 3, 10],
    );
    const ledge = block([20, 0, 10], [4, 2, 4]);
    await arrives(
      { ledge, start: startAt([10, 0, 10], { jumpHeight: 2.5 }) },
      [20, 2, 10],
      [20, 2, 10],
    );
    const heavy = startAt([20, 3, 10], { jumpHeight: 0, runSpeed: 1 });
    await arrives({ ...loft, start: heavy }, [30, 0, 10], [30, 0, 10]);
    const { message } = await playSteps({ entities: { ...far, start: heavy } }, [
      { goTo: [35, 3, 10] },
    ]);
    assert.match(message, /there is no way there/);
  });

  it('takes a teleporter', async () => {
    const pad = {
      position: [12, 0, 14],
      components: {
        t: { type: 'trigger' },
        link: { type: 'navLink', to: 'key', travel: 'teleport' },
        ...withScript('s'),
      },
    };
    const s = scriptOf(
      { enter: 'onTriggerEnter', move: ['setPosition', { position: [20, 0.2, 10] }] },
      ['enter > move', 'enter.other > move.target'],
    );
    await arrives({ ...yard([20, 10]), key, pad }, [22, 12], [22, 0, 12], {}, { s });
  });

  it('fails at once for a place that is absurdly far', async () => {
    const { message } = await playSteps(
      { terrain: { width: 17, depth: 17 }, entities: { start } },
      [{ goTo: [1e30, 0, 0] }],
    );
    assert.match(message, /there is no way there/);
  });

  it('with no way, fails at once and says how near it could get', async () => {
    const walled = await playSteps({ entities: { start, ...yard([20, 10]), key } }, [
      { goTo: 'key' },
    ]);
    assert.match(walled.message, /reach "key", but there is no way there: .* 4\.\d m away\.$/);
    const upstairs = await playSteps({ entities: { start, ...loft } }, [{ goTo: [20, 3, 10] }]);
    assert.match(upstairs.message, /can get is \(20, 10\), 3 m away and 3 m lower/);
    assert.deepEqual([walled.seconds, upstairs.seconds], [0, 0]);
  });
});
