import assert from 'node:assert/strict';
import { brushCellSize, doodadBrush } from '../../../../src/core/edit/doodads/doodadBrush';
import { withDoodadsAdded } from '../../../../src/core/scene/doodads/doodads';
import { membersOf } from '../../../../src/core/model/level/doodadGroups';
import { Planting } from '../../../../src/core/model/scatter/planting';
import { emptyLevel } from '../../../../src/core/model/level/level';
import { withDefaults } from '../../../../src/core/records/schema';
import { falloff } from '../../../../src/core/edit/brushes/brush';
import { assertSameDoc, flatLevel, HeadlessEditor } from '../../../support/headlessEditor';
import { closestPair, doodadAt, doodadsIn, withMaskWhere } from '../../../support/libraryLevels';

const brush = { radius: 10, power: 1, hardness: 0.5 };
const forest = { kind: 'doodad', members: membersOf({ members: { pine: 3, birch: 1 } }) };

function stroke(editor, points, { planting, ...options } = {}) {
  const inputs = points.map(([x, z], time) => ({ point: [x, 0, z], time }));
  const all = {
    brush,
    mix: forest,
    constraint: {},
    seed: 7,
    planting: withDefaults(Planting, planting),
    ...options,
  };
  const gesture = editor.begin(doodadBrush, all, inputs[0]);
  for (const input of inputs.slice(1)) gesture.update(input);
  gesture.end();
  return editor.level;
}

describe('the doodad brush', () => {
  for (const [power, hardness] of [
    [1, 0],
    [0.5, 0.5],
    [0.3, 1],
  ]) {
    it(`thins out as power ${power} and hardness ${hardness} say`, () => {
      const wide = { radius: 40, power, hardness };
      const doodads = doodadsIn(stroke(new HeadlessEditor(emptyLevel), [[0, 0]], { brush: wide }));
      const cellArea = brushCellSize(wide, { spacing: 0 }) ** 2;
      for (let inner = 0; inner < 48; inner += 8) {
        let due = 0;
        for (let r = inner + 0.005; r < inner + 8; r += 0.01)
          due += (power * falloff(wide, r) * 2 * Math.PI * r * 0.01) / cellArea;
        const seen = doodads.filter(
          ({ x, z }) => Math.floor(Math.hypot(x, z) / 8) === inner / 8,
        ).length;
        assert.ok(
          Math.abs(seen - due) <= 4 * Math.sqrt(due),
          `${seen} from ${inner} m out, where ${due} are due`,
        );
      }
    });
  }

  it('paints the same however fast the hand moves, as one undo step', () => {
    const editor = new HeadlessEditor(flatLevel(65));
    const start = editor.level;
    const quick = stroke(editor, [
      [12, 30],
      [48, 30],
    ]);
    editor.undo();
    assertSameDoc(editor.level, start);
    assertSameDoc(
      stroke(
        editor,
        Array.from({ length: 37 }, (_, step) => [12 + step, 30]),
      ),
      quick,
    );
  });

  it('keeps its spacing across strokes, and stays on the terrain and out of a protected area', () => {
    const editor = new HeadlessEditor(
      withMaskWhere(flatLevel(65), 'keep', (x) => x >= 30 && x <= 36),
    );
    for (const seed of [1, 2, 3])
      stroke(
        editor,
        [
          [2, 30],
          [60, 34],
        ],
        { seed, planting: { spacing: 1.5 }, constraint: { protect: ['keep'] } },
      );
    const doodads = doodadsIn(editor.level);
    assert.ok(doodads.length > 200);
    assert.ok(closestPair(doodads) >= 1.5);
    assert.deepEqual(
      doodads.filter(({ x }) => x < 0 || x > 64 || (x > 29 && x < 37)),
      [],
    );
  });

  it("erases the group's kinds or all, except where that is protected", () => {
    const doodads = [
      doodadAt('pine', 25, 30),
      doodadAt('rock', 26, 30),
      doodadAt('pine', 36, 30),
      doodadAt('pine', 5, 30),
    ];
    const editor = new HeadlessEditor(
      withMaskWhere(withDoodadsAdded(flatLevel(65), doodads), 'keep', (x) => x > 33),
    );
    const left = (options) => doodadsIn(stroke(editor, [[30, 30]], options)).map(({ x }) => x);
    assert.deepEqual(left({ erase: 'members', constraint: { protect: ['keep'] } }), [5, 26, 36]);
    assert.deepEqual(left({ erase: 'all' }), [5]);
  });

  it('paints and erases Objects as entities', () => {
    const editor = new HeadlessEditor(flatLevel(65));
    const options = {
      mix: { kind: 'object', members: membersOf({ members: { crate: 1 } }) },
      planting: { spacing: 3 },
    };
    for (const seed of [1, 2]) stroke(editor, [[30, 30]], { ...options, seed });
    const entities = [...editor.level.entities].map(([, entity]) => entity);
    assert.ok(
      entities.length > 8 &&
        entities.every(({ object, anchor }) => object === 'crate' && anchor === 'ground'),
    );
    assert.ok(closestPair(entities.map(({ position: [x, , z] }) => ({ x, z }))) >= 3);
    assert.equal(stroke(editor, [[30, 30]], { ...options, erase: 'members' }).entities.size, 0);
  });
});
