import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Euler, Quaternion } from 'three';
import { worldTransform } from '../../../src/core/scene/entities/placement';
import { deleteThings } from '../../../src/core/edit/things/things';
import { calculate } from '../../../src/core/base/math/arithmetic';
import { eulerOf, IDENTITY, quaternionOf } from '../../../src/core/base/math/transform';
import { emptyCatalog } from '../../../src/core/model/catalog/catalog';
import { transform } from '../../../src/core/edit/selection/transform';
import { HeadlessEditor, levelOf } from '../../support/headlessEditor';

const near = (actual, expected) =>
  actual.forEach((value, i) =>
    assert.ok(Math.abs(value - expected[i]) < 1e-5, `${actual} is not ${expected}`),
  );

describe('transforms', () => {
  const angle = fc.oneof(fc.integer({ min: -720, max: 720 }), fc.constantFrom(90, -90, 180));

  it("are three.js's YXZ angles, and come back as the angles nearest the old ones", () => {
    fc.assert(
      fc.property(fc.tuple(angle, angle, angle), (angles) => {
        near(
          quaternionOf(angles),
          new Quaternion()
            .setFromEuler(new Euler(...angles.map((each) => (each * Math.PI) / 180), 'YXZ'))
            .toArray(),
        );
        near(eulerOf(quaternionOf(angles), angles), angles);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  const family = {
    terrain: { width: 9, depth: 9, heightOffset: 10 },
    entities: {
      camp: {
        anchor: 'ground',
        position: [1, 1, 1],
        rotation: [0, 450.00001, 0],
        scale: [2, 2, 2],
      },
      gate: { parent: 'camp', position: [1, 0, 0] },
      lever: { components: { link: { type: 'Link', to: 'gate' } } },
    },
  };

  it('put a child under its parent, and the parent on the ground', () => {
    near(worldTransform(levelOf(family), 'gate').position, [1, 11, -1]);
  });

  it('move a selected parent and child once, in one undo step, leaving other fields alone', () => {
    const editor = new HeadlessEditor(levelOf(family));
    const gesture = editor.begin(
      transform,
      { things: ['entities/camp', 'entities/gate'], verb: 'Move' },
      IDENTITY,
    );
    for (const x of [1, 3]) gesture.update({ ...IDENTITY, position: [x, 0, 0] });
    gesture.end();
    assert.deepEqual(editor.level.entities.get('camp'), {
      ...family.entities.camp,
      position: [4, 1, 1],
    });
    assert.deepEqual(editor.level.entities.get('gate'), family.entities.gate);
    assert.equal(editor.undoStack.length, 1);
  });

  it("a delete takes the children, and clears references in a team's own components", () => {
    const editor = new HeadlessEditor(levelOf(family));
    const catalog = {
      ...emptyCatalog,
      config: { components: { Link: { variables: { to: { type: 'entity' } } } } },
    };
    editor.commit(deleteThings(editor.level, ['entities/camp'], catalog));
    assert.deepEqual(editor.level.entities.sorted(), [
      ['lever', { components: { link: { type: 'Link' } } }],
    ]);
  });
});

describe('arithmetic in a number field', () => {
  it('follows the usual precedence, and refuses all else', () => {
    const sums = {
      '2+3*4': 14,
      '(2 + 3) * -4': -20,
      '10/4 - 1': 1.5,
      '2^3^2': 512,
      '-2^2': -4,
      '1,5': 1.5,
      '.5e1': 5,
    };
    for (const [text, value] of Object.entries(sums)) assert.equal(calculate(text), value, text);
    for (const text of ['', '1+', '(1', '1 2', '1/0', 'alert(1)', '1,000'])
      assert.ok(Number.isNaN(calculate(text)), text);
  });
});
