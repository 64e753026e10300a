import assert from 'node:assert/strict';
import { minimalEdit } from '../../../../src/core/base/text';
import { openSource } from '../../../../src/core/review/language/openSource';
import {
  block,
  guardAt,
  loft,
  nodes,
  rectangle,
  stairsToLoft,
  startAt,
  yard,
} from '../../../support/navigation';
import { LEVEL, pretty, problemsOf, projectContextWith } from './support';

const key = { name: 'Key', position: [20, 0, 10], components: { t: { type: 'trigger' } } };
const textOf = (entities, rest = {}) =>
  pretty({ format: 1, entities: { start: startAt([10, 0, 10]), ...entities }, ...rest });

describe('Reachability', () => {
  let context;
  before(async () => (context = await projectContextWith({})));
  const shown = async (source) =>
    (await problemsOf(source, context))
      .filter(({ code }) => code.startsWith('unreachable'))
      .map(({ message }) => message);
  async function warnings(entities, rest = {}) {
    const source = openSource(LEVEL, textOf(entities, rest));
    await source.checkAtRest(context, LEVEL);
    return shown(source);
  }

  it('warns of a patrol node upstairs, until there are stairs', async () => {
    const graphNodes = nodes('patrol', [
      [18, 10],
      [22, 3, 10],
      [12, 10],
    ]);
    const guard = { name: 'Guard', ...guardAt([18, 0, 10]) };
    assert.deepEqual(await warnings({ guard, ...loft }, { graphNodes }), [
      'Guard cannot reach the patrol node "patrol1", and gets no nearer than 3 m.',
    ]);
    assert.deepEqual(await warnings({ guard, ...loft, ...stairsToLoft }, { graphNodes }), []);
    assert.deepEqual(await warnings({ guard: guardAt([18, 9, 10]), ...loft }, { graphNodes }), []);
  });

  it('warns of what is walled in, behind a slit, or upstairs', async () => {
    for (const entities of [
      yard([20, 10]),
      yard([20, 10], 3, 0.4),
      yard([20, 10], 1.5),
      { ...loft, key: { ...key, position: [20, 3.5, 10] } },
    ])
      assert.match(
        (await warnings({ key, ...entities })).join(),
        /^The player cannot reach Key, and gets no nearer than [\d.]+ m\.$/,
      );
  });

  it('counts doors, lifts, jumps, drops and swims', async () => {
    const door = block([16, 0, 10], [0.3, 3, 1.6], { m: { type: 'mover' } });
    const lift = block([25.2, -0.1, 10], [2, 0.2, 2], { m: { type: 'mover' } });
    const ways = {
      door: { ...yard([20, 10], 3, 1.2), door },
      lift: { ...loft, lift, key: { ...key, position: [20, 3.5, 10] } },
      jump: yard([20, 10], 1),
      drop: {
        ...yard([20, 10]),
        tower: block([13.8, 0, 10], [4, 5, 4]),
        start: startAt([14, 5, 10]),
      },
    };
    for (const [name, entities] of Object.entries(ways))
      assert.deepEqual(await warnings({ key, ...entities }), [], name);
    const graphNodes = rectangle('water', [12, 0, 28, 20], { level: 2 });
    assert.deepEqual(
      await warnings({ key: { ...key, position: [20, 1.5, 10] } }, { graphNodes }),
      [],
    );
  });

  it("goes by the player's own jump, speed, size and swimming", async () => {
    const reaches = async (player, entities, at = [10, 0, 10], rest = {}) =>
      (await warnings({ key, ...entities, start: startAt(at, player) }, rest)).length === 0;
    const gap = (width) => ({
      near: block([10, 0, 10], [4, 3, 4]),
      far: block([14 + width, 0, 10], [4, 3, 4]),
      key: { ...key, position: [14 + width, 3.5, 10] },
    });
    const lintels = Object.entries(yard([20, 10])).map(([id, wall]) => [
      `${id}Lintel`,
      { ...wall, position: wall.position.with(1, 2.7) },
    ]);
    const windows = { ...yard([20, 10], 1), ...Object.fromEntries(lintels) };
    const lake = { graphNodes: rectangle('water', [12, 0, 32, 20], { level: 2 }) };
    const afloat = { key: { ...key, position: [22, 1.5, 10] } };
    const cases = [
      [{ jumpHeight: 0.5 }, false, yard([20, 10], 1)],
      [{ jumpHeight: 2.5 }, true, yard([20, 10], 2)],
      [{ runSpeed: 3 }, false, gap(3.5), [10, 3, 10]],
      [{ runSpeed: 16 }, true, gap(8), [10, 3, 10]],
      [{ height: 3 }, false, windows],
      [{ swimSpeed: 0 }, false, afloat, undefined, lake],
    ];
    for (const [player, expected, ...level] of cases) {
      const found = [await reaches({}, ...level), await reaches(player, ...level)];
      assert.deepEqual(found, [!expected, expected], JSON.stringify(player));
    }
  });

  it('does not run on an edit, and keeps its warnings until it has run again', async () => {
    const source = openSource(LEVEL, textOf({ key, ...yard([20, 10]) }));
    assert.deepEqual(await shown(source), []);
    assert.equal(await source.checkAtRest(context, LEVEL), true);
    source.edit(minimalEdit(source.text, textOf({ key, ...yard([20, 10], 3, 2) })));
    assert.equal((await shown(source)).length, 1);
    assert.equal(await source.checkAtRest(context, LEVEL), true);
    assert.deepEqual(await shown(source), []);
  });
});
