import assert from 'node:assert/strict';
import { transformPoint } from '../../../src/core/base/math/transform';
import { fillWater } from '../../../src/core/edit/filters/fillWater';
import { dragNode, drawNode } from '../../../src/core/edit/graphs/drawTool';
import { patrolKind } from '../../../src/core/model/graphs/kinds';
import { withEntities } from '../../../src/core/model/level/entities';
import { emptyLevel } from '../../../src/core/model/level/level';
import { courseIndexOf } from '../../../src/core/scene/graphs/courseIndex';
import { withNodes } from '../../../src/core/scene/graphs/graphs';
import { resolveScene } from '../../../src/core/scene/level/scene';
import { nodeTransform } from '../../../src/core/scene/links/nodePlace';
import { groundHeight } from '../../../src/core/scene/terrain/ground';
import { waterHeight } from '../../../src/core/scene/terrain/water';
import { SwampSpeeds } from '../../../src/runtime/swampSpeeds';
import { play } from '../../support/game';
import { levelWithHeights } from '../../support/graphLevels';
import { guardAt, startAt } from '../../support/navigation';
import { assertNear, CATALOG, named, riverLand, withLine } from '../../support/pieces';

const ACROSS = [30, 8, 30, 56];

const roadOn = (level, numbers = ACROSS, fields = {}) =>
  withLine(level, 'road', numbers, { kind: 'road', bridges: true, ...fields });
const spansOf = (level) => [...courseIndexOf(level).spans].flatMap(([, spans]) => spans);
const basin = (depth) =>
  levelWithHeights(65, (_, z) => 8 - depth * Math.max(0, 1 - ((z - 32) / 10) ** 2));
const pondOn = (land) =>
  withLine(land, 'pond', [2, 15, 62, 15, 62, 50, 2, 50], {
    kind: 'water',
    level: 7.5,
    closed: true,
  });

/** One bridge, whose ends lie on the ground, and which leaves all water as deep as it was. */
function assertBridged(land, level) {
  const [{ stations }, ...others] = spansOf(level);
  assert.equal(others.length, 0);
  for (const { x, y, z } of [stations[0], stations.at(-1)])
    assertNear(groundHeight(level, x, z), y, 0.15);
  for (const { x, y, z } of stations) {
    const water = waterHeight(land, x, z);
    assert.ok(groundHeight(level, x, z) < y + 0.05, `buried at ${x}, ${z}`);
    if (water === undefined || water - groundHeight(land, x, z) < 0.5) continue;
    assert.equal(waterHeight(level, x, z), water);
    assertNear(groundHeight(level, x, z), groundHeight(land, x, z), 0.3);
    assert.ok(y > water + 0.6, `awash at ${x}, ${z}`);
  }
}

describe('a bridge', () => {
  it('is not built on a road without the option, which keeps its causeway', () => {
    const level = roadOn(riverLand(), ACROSS, { bridges: undefined });
    assert.equal(resolveScene(level, CATALOG).level, level);
    assertNear(groundHeight(level, 30, 32), 5);
    assert.equal(waterHeight(level, 30, 32), undefined);
  });

  const crossings = {
    'a river': [riverLand(), ACROSS],
    'a river at an angle': [riverLand(), [8, 10, 56, 54]],
    'a brook': [riverLand({ width: 0.5 }), ACROSS],
    'a river with a node in it': [riverLand(), [30, 8, 32, 32, 30, 56]],
    'a pond with a node on its bed': [pondOn(basin(2.5)), [30, 8, 30, 32, 30, 56]],
    'a painted lake': [fillWater.run(basin(2.5), { level: 7.5 }, { constraint: {} }), ACROSS],
    'a dry gap': [basin(6), ACROSS],
    'a river that lies higher than the road': [
      withLine(
        levelWithHeights(65, (_, z) => 6 - Math.abs(z - 32) / 16),
        'river',
        [0, 32, 64, 32],
        { kind: 'river' },
      ),
      ACROSS,
    ],
  };
  for (const [what, [land, road]] of Object.entries(crossings))
    it(`spans ${what}`, () => assertBridged(land, roadOn(land, road)));

  it('is one, whichever way and however often its nodes are linked', () => {
    const land = riverLand();
    const level = roadOn(land, [30, 8, 30, 32, 30, 56]);
    const node = (id, next) => [id, { ...level.graphNodes.get(id), next }];
    assertBridged(land, withNodes(level, [node('road1', ['road0']), node('road2', ['road1'])]));
  });

  it('is not built over a shallow dip', () => assert.deepEqual(spansOf(roadOn(basin(2))), []));

  it('has a deck without gaps, rails on both sides, and piers that reach the ground', () => {
    const level = roadOn(basin(6));
    const scene = resolveScene(level, CATALOG);
    const [decks, rails, piers] = ['deck', 'rail', 'pier'].map((part) =>
      named(scene, `Bridge ${part}`),
    );
    decks
      .slice(1)
      .forEach(({ world }, at) =>
        assertNear(
          transformPoint(world, [-1, 0, 0]),
          transformPoint(decks[at].world, [1, 0, 0]),
          0.01,
        ),
      );
    assert.equal(rails.length, 2 * decks.length);
    assert.ok(piers.length >= 3);
    for (const { world, archetype } of piers)
      assert.ok(
        world.position[1] - archetype.merged.body.size[1] <
          groundHeight(level, 30, world.position[2]),
      );
    assert.deepEqual(decks[0].source, { table: 'graphNodes', id: 'road0' });
  });

  it('leaves its rails open at a junction', () => {
    const level = withNodes(roadOn(pondOn(basin(2.5)), [30, 8, 30, 32, 30, 56]), [
      ['side', { kind: 'road', bridges: true, position: [50, 0, 32], next: ['road1'] }],
    ]);
    const rails = named(resolveScene(level, CATALOG), 'Bridge rail');
    assert.ok(rails.length > 10);
    for (const {
      world: {
        position: [x, , z],
      },
    } of rails)
      assert.ok(Math.hypot(x - 30, z - 32) > 3);
    for (const { stations } of spansOf(level))
      assertNear(stations.find(({ x, z }) => x === 30 && z === 32).y, 8.3);
  });

  it("is made of the team's own pieces, which are given a collider if they have none", () => {
    const fields = { deck: 'plank', rail: 'fence', pier: 'fencePost' };
    const scene = resolveScene(roadOn(riverLand(), ACROSS, fields), CATALOG);
    assert.deepEqual(
      new Set(Array.from(scene.entities, ([, { name }]) => name)),
      new Set(Object.values(fields)),
    );
    const componentsOf = (name) => Object.keys(named(scene, name)[0].archetype.merged).sort();
    assert.deepEqual(
      [componentsOf('plank'), componentsOf('fence')],
      [['bridgeBody', 'mesh'], ['body']],
    );
  });

  it('holds a patrol node that is drawn on it, until that is dragged off', () => {
    let level = roadOn(riverLand());
    const contextOf = () => ({ level, catalog: CATALOG, preview: (draft) => (level = draft) });
    drawNode.begin(contextOf(), { kind: patrolKind, id: 'p' }, { point: [30, 0, 32] });
    const crown = Math.max(...spansOf(level)[0].stations.map(({ y }) => y));
    assertNear(nodeTransform(level, 'p').position, [30, crown, 32]);
    dragNode.begin(contextOf(), { id: 'p', label: '' }).update({ point: [10, 0, 10] });
    assert.deepEqual(level.graphNodes.get('p').position, [10, 0, 10]);
  });

  it('is not slowed by a swamp under it', () => {
    const swamp = { kind: 'swamp', speed: 0.4, closed: true };
    const going = new SwampSpeeds(
      withLine(roadOn(riverLand()), 's', [0, 20, 64, 20, 30, 60], swamp),
    );
    assert.deepEqual([going.paceAt(30, 32), going.paceAt(20, 28)], [1, 0.4]);
  });

  it('arches over a river on a floor', () => {
    const [{ stations }] = spansOf(
      roadOn(withLine(emptyLevel, 'river', [0, 32, 64, 32], { kind: 'river' })),
    );
    assert.deepEqual([stations[0].y, stations.at(-1).y], [0, 0]);
    assert.ok(stations.some(({ y }) => y > 0.5));
  });

  it('carries the player, and a guard whose patrol crosses the river beside it', async () => {
    const level = withEntities(
      withLine(roadOn(riverLand()), 'walk', [24, 42, 24, 22], { kind: 'patrol' }),
      [
        ['start', startAt([31, 5, 42])],
        ['guard', guardAt([24, 5, 42], { start: 'walk0', speed: 4 })],
      ],
    );
    const { run, positionOf, problems } = await play(level);
    const reached = { player: Infinity, guard: Infinity };
    for (let step = 0; step < 40; step++) {
      run(0.25, { x: 0, z: reached.player > 22 ? -1 : 0 });
      for (const who of Object.keys(reached)) {
        const [, y, z] = positionOf(who);
        assert.ok(y > 4.9, `${who} is at ${positionOf(who)}`);
        reached[who] = Math.min(reached[who], z);
      }
    }
    assert.ok(reached.player < 24 && reached.guard < 24, JSON.stringify(reached));
    assert.deepEqual(problems, []);
  });
});
