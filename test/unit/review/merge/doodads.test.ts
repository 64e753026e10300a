import assert from 'node:assert/strict';
import { seededRandom } from '../../../../src/core/base/random';
import { withDoodadsChanged } from '../../../../src/core/edit/things/doodadThings';
import { emptyLevel } from '../../../../src/core/model/level/level';
import { doodad, plant, textOf } from '../../../support/review/levels';
import { cleanly, conflictsIn, decided, file } from '../../../support/review/texts';

const level = (doodads) => textOf(plant(...doodads)(emptyLevel));
const linesOf = ({ json }) => Object.values(json.doodads).flat();
const range = (length, make) => Array.from({ length }, (_, index) => make(index));

describe('a doodad that is edited by hand', () => {
  const edited = (start, ...changes) =>
    changes.reduce((draft, change) => {
      const [[cell, [{ x, z, kind }]]] = [...draft.doodads].filter(([, { size }]) => size > 0);
      return withDoodadsChanged(draft, [`${cell}/${x}/${z}/${kind}`], (one) => ({
        ...one,
        ...change,
      })).level;
    }, start);
  const base = plant(doodad(10, 10.5, { source: 'forest' }))(emptyLevel);
  const sourceAfter = (...changes) =>
    [...edited(base, ...changes).doodads].flatMap(([, cell]) => cell.sources);

  it('names its first spot for as long as it stands elsewhere', () => {
    assert.deepEqual(sourceAfter({ yaw: 9 }), ['']);
    assert.deepEqual(sourceAfter({ x: 50 }, { z: 90 }, { yaw: 9 }), ['@10,10.5']);
    assert.deepEqual(sourceAfter({ x: 50 }, { x: 10 }), ['']);
  });

  it('is recognised however much it changed', () => {
    const sides = [
      base,
      edited(base, { x: 500, yaw: 3, scale: 2 }),
      edited(base, { z: -70.5, kind: 'oak' }),
    ];
    assert.deepEqual(conflictsIn(...sides.map(textOf)), [
      [
        'pine at (10, 11)',
        'moved to (500, 10.5), turned to 3° and scaled to 2',
        'replaced by oak and moved to (10, -70.5)',
      ],
    ]);
  });

  it('takes one side’s move and the other’s turn', () => {
    const sides = [base, edited(base, { x: 50 }), edited(base, { yaw: 30 })];
    assert.deepEqual(linesOf(cleanly(...sides.map(textOf))), [
      ['pine', 50, 0, 10.5, 30, 1, 0, 0, '@10,10.5'],
    ]);
  });

  it('is not doubled if both sides gained it and one moved it', () => {
    const painted = plant(doodad(3, 3))(emptyLevel);
    const sides = [emptyLevel, painted, edited(painted, { x: 9 })].map(textOf);
    assert.equal(linesOf(decided(sides, 'theirs')).length, 1);
  });
});

describe('doodads that were moved in the text', () => {
  it('are recognised in any number, even if all look the same', () => {
    const row = (z) => level(range(30, (x) => doodad(x, z)));
    assert.equal(conflictsIn(row(10), row(12), row(200)).length, 30);
    assert.equal(conflictsIn(row(10), row(12), level([])).length, 30);
    assert.equal(decided([row(10), row(12), row(20)], 'theirs').text, row(20));
  });

  it('are not doubled if their lines stayed in the old cell', () => {
    const at = (x) => file({ doodads: { '0_0': [['pine', x, 0, 5, 40]] } });
    for (const [choice, x] of [
      ['ours', 50],
      ['theirs', 90],
    ])
      assert.deepEqual(linesOf(decided([at(5), at(50), at(90)], choice)), [['pine', x, 0, 5, 40]]);
  });

  it('are recognised nearby if they were also turned', () => {
    const at = (x, yaw) => level([doodad(x, 5, { yaw, scale: 1.2 })]);
    assert.equal(conflictsIn(at(5, 10), at(8, 70), at(1, 99)).length, 1);
  });

  it('are not seen in a wood that both sides felled and one painted anew', () => {
    const wood = (seed) => {
      const random = seededRandom(seed);
      const below = (limit) => Math.floor(random() * limit);
      return level(
        range(600, () => doodad(below(9000) / 100, below(9000) / 100, { yaw: below(360) })),
      );
    };
    assert.equal(linesOf(cleanly(wood(1), wood(2), level([]))).length, 600);
  });
});

describe('merging fills', () => {
  const fill = (from, z, kind = 'pine') =>
    range(10, (i) => doodad(from + i, z + (i % 3), { kind, source: 'forest' }));

  it('keeps fills that masks kept apart, even in one cell', () => {
    const [west, east] = [fill(0, 1), fill(16, 1)];
    const result = cleanly(
      level([...west, ...east]),
      level([...fill(0, 9), ...east]),
      level([...west, ...fill(16, 9)]),
    );
    assert.equal(result.text, level([...fill(0, 9), ...fill(16, 9)]));
  });

  it('makes one decision of two fills of the same ground', () => {
    const sides = [[], [...fill(0, 1), ...fill(40, 1)], [...fill(0.5, 2), ...fill(40.5, 2)]].map(
      level,
    );
    assert.deepEqual(conflictsIn(...sides), [
      [
        'doodad group forest: both sides filled the same ground',
        'our fill, of 20 doodads',
        'their fill, of 20 doodads',
      ],
    ]);
    assert.equal(decided(sides, 'ours').text, sides[1]);
    assert.equal(decided(sides, 'theirs').text, sides[2]);
  });

  it('makes one decision of many doodads that were replaced and erased', () => {
    assert.deepEqual(conflictsIn(level(fill(0, 1)), level(fill(0, 1, 'fir')), level([])), [
      ['10 pines, one at (0, 1)', 'replaced by fir', 'deleted'],
    ]);
  });
});
