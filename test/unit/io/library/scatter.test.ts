import assert from 'node:assert/strict';
import {
  withDoodadsAdded,
  countDoodads,
  doodadTransform,
} from '../../../../src/core/scene/doodads/doodads';
import { withGroup } from '../../../../src/core/model/level/doodadGroups';
import { scatter } from '../../../../src/core/edit/filters/scatter';
import { emptyLevel } from '../../../../src/core/model/level/level';
import { rotated } from '../../../../src/core/base/math/transform';
import { emptyCatalog } from '../../../../src/core/model/catalog/catalog';
import { withDefaults } from '../../../../src/core/records/schema';
import { groundNormal } from '../../../../src/core/scene/terrain/ground';
import { levelWithHeights } from '../../../support/graphLevels';
import { assertSameDoc, flatLevel } from '../../../support/headlessEditor';
import { closestPair, doodadAt, doodadsIn, withMaskWhere } from '../../../support/libraryLevels';

const wooded = (level) =>
  withGroup(level, 'g1', { name: 'Forest', members: { pine: 6, birch: 3, rock: 1, never: 0 } });
const fill = (level, params, constraint = {}, catalog = emptyCatalog) =>
  scatter.run(level, withDefaults(scatter.params, { group: 'g1', ...params }), {
    constraint,
    catalog,
    progress() {},
  });
const chiSquared = (pairs) => pairs.reduce((sum, [seen, due]) => sum + (seen - due) ** 2 / due, 0);

describe('the fill', () => {
  it('picks members by weight, and spreads them evenly', () => {
    const level = fill(wooded(flatLevel(501)), { density: 0.2 });
    const counts = countDoodads(level);
    assert.equal(doodadsIn(level).length, 50_000);
    assert.equal(counts.get('never'), undefined);
    // These are the values that chance exceeds once in 100, with 2 and with 24 degrees of freedom.
    assert.ok(
      chiSquared([
        [counts.get('pine'), 30_000],
        [counts.get('birch'), 15_000],
        [counts.get('rock'), 5000],
      ]) < 9.21,
    );
    const squares = new Array(25).fill(0);
    for (const { x, z } of doodadsIn(level))
      squares[Math.floor((x % 5) / 1) * 5 + Math.floor(z % 5)]++;
    assert.ok(chiSquared(squares.map((seen) => [seen, 2000])) < 42.98);
  });

  it('keeps its spacing, also from what stood there before', () => {
    const start = withDoodadsAdded(wooded(flatLevel(65)), [
      doodadAt('oak', 31.9, 32),
      doodadAt('oak', 10, 10),
    ]);
    const doodads = doodadsIn(fill(start, { density: 0.5, spacing: 2 }));
    assert.ok(doodads.length > 550, `${doodads.length}`);
    assert.ok(closestPair(doodads) >= 2);
  });

  it('lands nothing in a protected area, outside a confining one or on the wrong slope', () => {
    const hill = levelWithHeights(65, (x, z) => Math.max(0, z - 50));
    const masked = withMaskWhere(
      withMaskWhere(hill, 'keep', (x) => x >= 20 && x <= 33),
      'only',
      (_, z) => z >= 8,
    );
    const doodads = doodadsIn(
      fill(wooded(masked), { density: 3 }, { protect: ['keep'], confine: ['only'], maxSlope: 10 }),
    );
    assert.ok(doodads.length > 5000);
    assert.deepEqual(
      doodads.filter(({ x, z }) => (x > 19 && x < 34) || z < 8 || z > 50),
      [],
    );
  });

  it('replaces its own earlier result, but not what was painted or is protected', () => {
    const start = withMaskWhere(
      withDoodadsAdded(wooded(flatLevel(65)), [doodadAt('pine', 50, 5)]),
      'west',
      (x) => x < 32,
    );
    const first = fill(start, { density: 0.1 });
    assertSameDoc(fill(first, { density: 0.1 }), first);
    assertSameDoc(fill(first, { seed: 2 }), fill(start, { seed: 2 }));

    const west = (level) => doodadsIn(level).filter(({ x }) => x < 32);
    assert.deepEqual(west(fill(first, { seed: 2 }, { protect: ['west'] })), west(first));

    const doubled = doodadsIn(fill(first, { density: 0.1, replace: false }));
    assert.equal(doubled.length, 2 * 410 + 1);
    assert.ok(closestPair(doubled) > 0);
  });

  it('varies each as its definition says, unless told otherwise', () => {
    const variation = { yaw: 0, minScale: 2, maxScale: 3, tilt: 10 };
    const catalog = { ...emptyCatalog, definitions: [{ kind: 'doodad', name: 'pine', variation }] };
    const pines = (params) =>
      doodadsIn(fill(wooded(flatLevel(65)), { density: 0.2, ...params }, {}, catalog)).filter(
        ({ kind }) => kind === 'pine',
      );
    assert.ok(
      pines({}).every(
        ({ yaw, scale, pitch, roll }) =>
          yaw === 0 && scale >= 2 && scale <= 3 && Math.hypot(pitch, roll) < 10.1,
      ),
    );
    assert.ok(new Set(pines({}).map(({ scale }) => scale)).size > 50);
    assert.ok(
      pines({ maxScale: 1, tilt: 0, sink: 0.2 }).every(
        ({ y, scale, pitch }) => y === -0.2 && scale === 1 && pitch === 0,
      ),
    );
  });

  it('stands doodads square to the slope, whichever way they are turned', () => {
    const level = fill(wooded(levelWithHeights(33, (x, z) => 0.5 * x - 0.3 * z)), {
      density: 0.1,
      align: 1,
    });
    for (const doodad of doodadsIn(level)) {
      const up = rotated([0, 1, 0], doodadTransform(level, doodad).quaternion);
      const normal = groundNormal(level, doodad.x, doodad.z);
      assert.ok(Math.hypot(...up.map((value, axis) => value - normal[axis])) < 0.005);
    }
  });

  it('finds a group by name, and explains what it cannot do', () => {
    const level = wooded(flatLevel(257));
    assertSameDoc(fill(level, { group: 'forest' }), fill(level, {}));
    assert.throws(
      () => fill(level, { group: 'Forrest' }),
      /no doodad group "Forrest". Did you mean "Forest"/,
    );
    assert.throws(() => fill(withGroup(level, 'g1', {}), {}), /no member with a weight/);
    assert.throws(() => fill(level, { density: 100 }), /Lower the density/);
    assert.throws(() => fill(wooded(emptyLevel), {}), /no terrain/);
  });
});
