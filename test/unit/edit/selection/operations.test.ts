import assert from 'node:assert/strict';
import fc from 'fast-check';
import { componentTypes } from '../../../../src/core/model/catalog/resolveComponents';
import { align, distribute, drop, shift } from '../../../../src/core/edit/selection/arrange';
import { paste, readClip, writeClip } from '../../../../src/core/edit/selection/clip';
import {
  removeComponent,
  resetOverride,
  setField,
} from '../../../../src/core/edit/fields/componentEdits';
import { duplicate } from '../../../../src/core/edit/selection/copies';
import { group, reanchor, reparent, ungroup } from '../../../../src/core/edit/selection/hierarchy';
import { decompose } from '../../../../src/core/base/math/matrix';
import {
  hasSameOutline,
  matching,
  outlineOf,
  unfolded,
} from '../../../../src/core/scene/entities/outline';
import { ringTurn } from '../../../../src/core/base/math/rays';
import {
  broadly,
  editSelection,
  ofSameType,
  THING_TABLES,
  thingsOf,
} from '../../../../src/core/edit/selection/selection';
import { graphsOf } from '../../../../src/core/scene/graphs/graphs';
import { worldTransform } from '../../../../src/core/scene/entities/placement';
import { emptyLevel } from '../../../../src/core/model/level/level';
import { idOf, moveThings, thingTransform } from '../../../../src/core/edit/things/things';
import {
  IDENTITY,
  matrixOf,
  quaternionOf,
  rotated,
  transformOf,
} from '../../../../src/core/base/math/transform';
import { transform } from '../../../../src/core/edit/selection/transform';
import { assertSameDoc, HeadlessEditor, levelOf } from '../../../support/headlessEditor';
import { camp, catalog, cubeAround } from './camp';

const near = (actual, expected) =>
  expected.forEach((value, i) =>
    assert.ok(Math.abs(value - actual[i]) < 1e-3, `${actual} is not ${expected}`),
  );
const level = camp();
const named = (within, name) => within.entities.sorted().find(([, entity]) => entity.name === name);
const positionOf = (within, thing) => thingTransform(within, thing).position;

describe('selecting', () => {
  it('adds, toggles and removes, keeping the last clicked last', () => {
    assert.deepEqual(editSelection(['a', 'b'], ['a'], 'add'), ['b', 'a']);
    assert.deepEqual(editSelection(['a', 'b'], ['a', 'c'], 'toggle'), ['b', 'c']);
    assert.deepEqual(editSelection(['a', 'b'], ['a', 'c'], 'remove'), ['b']);
  });

  it('takes doodads into a box only when it holds nothing else', () => {
    const eastOf = (x) =>
      broadly(THING_TABLES, (table) => thingsOf(level, table, (at) => at[0] > x));
    assert.deepEqual(eastOf(15), ['graphNodes/w']);
    assert.deepEqual(eastOf(25), ['doodads/0_0/30/6/rock']);
  });

  it('finds things of the same type in each table', () => {
    assert.deepEqual(ofSameType(level, catalog, ['entities/camp', 'graphNodes/p']), [
      ...['entities/camp', 'entities/constructor'],
      ...['graphNodes/10', 'graphNodes/9', 'graphNodes/p'],
    ]);
  });
});

describe('copies', () => {
  it('refer to each other, and still to what was not copied', () => {
    const both = duplicate(level, ['entities/lever', 'entities/camp'], catalog, [2, 0, 0]).level;
    const gate = both.entities.get(named(both, 'Lever 2')[1].components.link.to);
    assert.equal(gate.parent, named(both, 'Camp 2')[0]);
    const alone = duplicate(level, ['entities/lever'], catalog, [2, 0, 0]).level;
    assert.equal(named(alone, 'Lever 2')[1].components.link.to, 'constructor');
  });

  it('of a child stay under its parent, and move by the offset in the world', () => {
    const { level: after, things } = duplicate(level, ['entities/constructor'], catalog, [1, 0, 0]);
    assert.equal(after.entities.get(idOf(things[0])).parent, 'camp');
    near(positionOf(after, things[0]), [9, 4, 6]);
  });

  it('of part of a graph make a graph of their own, which a copied guard walks', () => {
    const things = ['graphNodes/9', 'graphNodes/10', 'entities/guard'];
    const { level: after, things: copies } = duplicate(level, things, catalog, [0, 0, 1]);
    const { start } = after.entities.get(idOf(copies[0])).components.walk;
    assert.equal(graphsOf(after).find(({ nodes }) => nodes.includes(start)).nodes.length, 2);
  });

  it('land in another level at their height above the ground, without what that level lacks', () => {
    const clip = readClip(writeClip(level, ['entities/lever'], catalog));
    const { level: after } = paste(emptyLevel, clip, catalog, [10, 0, 10]);
    assert.deepEqual(named(after, 'Lever')[1], {
      name: 'Lever',
      position: [10, 4, 10],
      components: { link: { type: 'Link' } },
    });
  });

  it('are pasted in place even without their parent, doodads too', () => {
    const originals = ['entities/constructor', 'doodads/0_0/6/30/pine'];
    const { level: after, things } = paste(
      level,
      readClip(writeClip(level, originals, catalog)),
      catalog,
    );
    things.forEach((thing, index) =>
      near(
        matrixOf(thingTransform(after, thing)),
        matrixOf(thingTransform(level, originals[index])),
      ),
    );
    assert.equal(after.doodads.get('0_0').size, 3);
  });

  it('are read from any level text, and refused with the reason if it is damaged', () => {
    const saved = '\ufeff// Mine\r\n{"entities": {"__proto__": {"name": "A"},},}';
    assert.equal(
      named(paste(emptyLevel, readClip(saved), catalog, [1, 0, 1]).level, 'A')[1].position[0],
      1,
    );
    for (const text of ['', 'hello', '[1]', '{"a": 1}']) assert.equal(readClip(text), undefined);
    const refusals = {
      '{"entities": {"a": {"position": [1]}}}': /"a" in the clipboard's "entities" is not valid/,
      '{"entities": {"a": {"components": {"c": {"scale": 2}}}}}': /not valid/,
      '{"doodads": {"0_0": [[1, 2]]}}': /not valid/,
      '{"entities": {"a": {"parent": "b"}, "b": {"parent": "a"}}}': /cycle/,
      '{"format": 99, "entities": {}}': /newer version/,
      '{"entities": {': /1:15/,
    };
    for (const [text, reason] of Object.entries(refusals))
      assert.throws(() => readClip(text), reason);
  });
});

describe('the hierarchy', () => {
  const assertUnmoved = (after) => {
    for (const [id] of level.entities)
      near(matrixOf(worldTransform(after, id)), matrixOf(worldTransform(level, id)));
  };

  it('changes without moving anything', () => {
    const grouped = group(level, ['constructor', 'lever', 'guard'], 'group');
    const ungrouped = ungroup(grouped, ['group'], catalog).level;
    for (const after of [
      grouped,
      ungrouped,
      reparent(level, ['lever'], 'constructor'),
      reanchor(level, ['lever'], 'ground'),
    ])
      assertUnmoved(after);
    assert.equal(grouped.entities.get('lever').parent, 'group');
    assert.equal(ungrouped.entities.has('group'), false);
    assert.deepEqual(ungrouped.entities.get('guard'), level.entities.get('guard'));
  });

  it('refuses a cycle', () => {
    assert.throws(
      () => reparent(level, ['camp'], 'constructor'),
      /Gate cannot be put inside itself/,
    );
  });

  it('is outlined by name, folded, searched, and not sorted again after a move', () => {
    const names = (rows) => rows.map(({ name, depth }) => '.'.repeat(depth) + name);
    const rows = outlineOf(level);
    assert.deepEqual(names(rows), ['Camp', '.Gate', 'guard', 'Lever']);
    assert.deepEqual(names(unfolded(rows, new Set(['camp']))), ['Camp', 'guard', 'Lever']);
    assert.deepEqual(names(matching(rows, level, catalog, 'HEALTH gu')), ['guard']);
    assert.ok(hasSameOutline(level, moveThings(level, new Map([['entities/camp', IDENTITY]]))));
    assert.ok(!hasSameOutline(level, reparent(level, ['lever'], 'camp')));
    const broken = levelOf({
      entities: { a: { parent: 'b' }, b: { parent: 'a' }, c: { parent: 'x' } },
    });
    assert.deepEqual(names(outlineOf(broken)), ['a', 'b', 'c']);
  });
});

describe('transforming', () => {
  const dragged = (options, pivot) => {
    const editor = new HeadlessEditor(level);
    const gesture = editor.begin(transform, { verb: 'Move', ...options }, IDENTITY);
    gesture.update({ ...IDENTITY, ...pivot });
    gesture.end();
    return editor.level;
  };

  it('carries what is anchored up a slope, and leaves the rest level', () => {
    const things = ['entities/guard', 'entities/lever', 'graphNodes/9'];
    const nudged = moveThings(
      level,
      shift(level, things, () => [4, 0, 0]),
    );
    for (const after of [
      nudged,
      dragged({ things, followsGround: true }, { position: [4, 0, 0] }),
    ]) {
      assert.deepEqual(after.entities.get('guard').position, [8, 0, 20]);
      assert.deepEqual(after.entities.get('lever').position, [6, 5, 2]);
      assert.deepEqual(after.graphNodes.get('9').position, [6, 0, 20]);
    }
  });

  it('commits the same whether entities were drafted or only sketched', () => {
    const things = ['entities/camp', 'entities/constructor', 'graphNodes/9'];
    const pivot = { position: [4, 1, 0], quaternion: quaternionOf([0, 30, 0]) };
    let sketched;
    const after = dragged({ things, sketch: (worlds) => (sketched = worlds) }, pivot);
    assertSameDoc(after, dragged({ things }, pivot));
    near(sketched.get('camp').position, positionOf(after, 'entities/camp'));
  });

  it("turns about the pivot or each origin, and stretches along the pivot's axes", () => {
    const [things, turn] = [['entities/lever'], { quaternion: quaternionOf([0, 90, 0]) }];
    near(positionOf(dragged({ things }, turn), things[0]), [2, 5, -2]);
    near(positionOf(dragged({ things, individually: true }, turn), things[0]), [2, 5, 2]);
    const stretched = dragged({ things: ['entities/camp'] }, { scale: [3, 1, 1] });
    assert.deepEqual(stretched.entities.get('camp').scale, [2, 2, 6]);
  });

  it('aligns, distributes and drops', () => {
    const things = ['entities/lever', 'entities/guard', 'entities/camp', 'entities/constructor'];
    const xs = (moves) =>
      things.slice(0, 3).map((thing) => positionOf(moveThings(level, moves), thing)[0]);
    near(xs(align(level, things, 0, 'max', cubeAround(level))), [8, 8, 8]);
    near(xs(distribute(level, things, 0, cubeAround(level))), [2, 5, 8]);
    const support = () => ({ point: [2, 1, 2], normal: [0.6, 0.8, 0] });
    const centred = () => ({ min: [1, 4, 1], max: [3, 6, 3] });
    const [dropped] = drop(level, things.slice(0, 1), support, {
      lean: true,
      boundsOf: centred,
    }).values();
    near([...dropped.position, ...rotated([0, 1, 0], dropped.quaternion)], [2, 2, 2, 0.6, 0.8, 0]);
  });

  it('follows a ring that faces the camera, and one that is seen edge-on', () => {
    const down = (x, z) => ({ origin: [x, 9, z], direction: [0, -1, 0] });
    near([ringTurn([0, 0, 0], [0, 1, 0], 1, down(1, 0), down(0, -1))], [Math.PI / 2]);
    near([ringTurn([0, 0, 0], [1, 0, 0], 2, down(0, 0), down(0, 1))], [0.5]);
  });

  it('reads any matrix back, mirrored ones too, and notices shear', () => {
    const three = (each) => fc.tuple(each, each, each);
    const placed = fc.record({
      position: three(fc.integer({ min: -99, max: 99 })),
      rotation: three(fc.integer({ min: -180, max: 180 })),
      scale: three(fc.constantFrom(-2, 0.5, 1, 3)),
    });
    fc.assert(
      fc.property(placed, (each) => {
        const matrix = matrixOf(transformOf(each));
        near(matrixOf(decompose(matrix).transform), matrix);
        near(decompose(matrix, each.scale).transform.scale, each.scale);
        assert.equal(decompose(matrix).sheared, false);
      }),
      { seed: 1, numRuns: 300 },
    );
    assert.equal(decompose(matrixOf(IDENTITY).with(4, 0.5)).sheared, true);
    assert.equal(decompose(matrixOf(IDENTITY).with(0, 0)), undefined);
  });
});

describe('components', () => {
  const guard = { object: 'guard', components: { lamp: { type: 'light', range: 3 } } };

  it('write an override even where it is the default, and otherwise leave defaults out', () => {
    const edited = setField(
      catalog,
      setField(catalog, guard, 'walk', 'speed', () => 2),
      'lamp',
      'range',
      () => 15,
    );
    assert.deepEqual(edited.components, { walk: { speed: 2 }, lamp: { type: 'light' } });
    assert.deepEqual(resetOverride(edited, 'walk', 'speed').components, {
      lamp: { type: 'light' },
    });
  });

  it("of the team's own cannot declare the fields that all components have", () => {
    const variables = {
      type: { type: 'number' },
      scale: { type: 'number' },
      gold: { type: 'number' },
    };
    const { fields, schema } = componentTypes({ components: { Loot: { variables } } }).get('Loot');
    assert.deepEqual(Object.keys(fields.properties), ['gold']);
    assert.deepEqual(
      [schema.properties.type.type, schema.properties.scale.type],
      ['string', 'array'],
    );
  });

  it('are removed with null if inherited, and leave no child pointing at them', () => {
    const mounted = setField(catalog, guard, 'lamp', 'parent', () => 'life');
    const removed = removeComponent(catalog, mounted, 'life');
    assert.deepEqual(removed.components, { ...guard.components, life: null });
    assert.deepEqual(resetOverride(removed, 'life'), guard);
    assert.deepEqual(removeComponent(catalog, guard, 'lamp').components, {});
  });
});
