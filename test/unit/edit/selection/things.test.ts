import assert from 'node:assert/strict';
import { scatterables } from '../../../../src/core/edit/doodads/scatterables';
import { turnIntoEntities } from '../../../../src/core/edit/doodads/toEntities';
import { duplicate } from '../../../../src/core/edit/selection/copies';
import { place } from '../../../../src/core/edit/selection/place';
import { thingsOf } from '../../../../src/core/edit/selection/selection';
import { ancestorsOf, familyOf, spareLocked } from '../../../../src/core/edit/things/family';
import {
  definitionOfThing,
  idOf,
  kindOf,
  locationOfThing,
  moveThings,
  targetsOf,
  thingAt,
  thingExists,
  thingKinds,
  thingsAfterMove,
  thingTransform,
  withoutThings,
} from '../../../../src/core/edit/things/things';
import { withEntities } from '../../../../src/core/model/level/entities';
import { levelOf } from '../../../support/headlessEditor';
import { doodadAt } from '../../../support/libraryLevels';
import { camp, catalog } from './camp';

const level = camp();
const positionOf = (within, thing) => thingTransform(within, thing).position;
const near = (actual, expected) =>
  assert.ok(
    expected.every((value, i) => Math.abs(value - actual[i]) < 1e-3),
    `${actual} is not ${expected}`,
  );

for (const kind of thingKinds) {
  describe(`each of the ${kind.plural}`, () => {
    const things = thingsOf(level, kind.table);

    it('is found at its place in the file', () => {
      assert.ok(things.length > 0, 'the camp needs one of each kind');
      for (const thing of things) {
        assert.equal(kindOf(thing), kind);
        assert.equal(thingAt(level, locationOfThing(level, thing)), thing);
      }
    });

    it('can be moved, copied and removed', () => {
      for (const thing of things) {
        const world = { ...thingTransform(level, thing), position: [15, 20, 15] };
        const moves = new Map([[thing, world]]);
        near(
          positionOf(moveThings(level, moves), thingsAfterMove(level, moves)[0]),
          world.position,
        );

        const copied = duplicate(level, [thing], catalog, [0, 0, 1]);
        const [x, y, z] = positionOf(level, thing);
        near(positionOf(copied.level, copied.things[0]), [x, y, z + 1]);
        const rest = withoutThings(copied.level, [thing], catalog);
        assert.deepEqual(
          [thingExists(rest, thing), thingExists(rest, copied.things[0])],
          [false, true],
        );
      }
    });
  });
}

describe('a thing', () => {
  it('leads to its Object or doodad', () => {
    const things = [
      'entities/guard',
      thingsOf(level, 'doodads')[0],
      'entities/camp',
      'graphNodes/p',
    ];
    assert.deepEqual(
      things.map((thing) => definitionOfThing(level, thing)),
      [{ kind: 'object', name: 'guard' }, { kind: 'doodad', name: 'pine' }, undefined, undefined],
    );
  });

  it('points at what it refers to, but not at its parent or the next node', () => {
    const things = ['entities/lever', 'entities/guard', 'entities/constructor', 'graphNodes/9'];
    assert.deepEqual(
      things.map((thing) => targetsOf(level, catalog, thing)),
      [['entities/constructor'], ['graphNodes/10'], [], []],
    );
  });

  it('has a family, even in a cycle of parents', () => {
    assert.deepEqual(
      [...familyOf(level, ['entities/camp'])],
      ['entities/camp', 'entities/constructor'],
    );
    const loop = levelOf({ entities: { a: { parent: 'b' }, b: { parent: 'a' } } });
    assert.deepEqual(ancestorsOf(loop, 'entities/a'), ['entities/b']);
    assert.equal(familyOf(loop, ['entities/a']).size, 2);
  });
});

describe('a locked entity', () => {
  const deep = withEntities(level, [
    ['hinge', { parent: 'constructor', position: [0, 1, 0] }],
    ['pin', { parent: 'hinge', position: [0, 0, 1] }],
    ['rust', { parent: 'pin' }],
    ['watch', { object: 'guard', parent: 'guard', position: [1, 0, 0] }],
  ]);

  it('outlives its parents in place, under the nearest ancestor that remains', () => {
    for (const [doomed, heir] of [
      ['entities/constructor', 'camp'],
      ['entities/camp', undefined],
    ]) {
      const { level: freed, spared } = spareLocked(
        deep,
        [doomed],
        familyOf(deep, ['entities/pin']),
      );
      const after = withoutThings(freed, [doomed], catalog);
      assert.deepEqual(spared, ['entities/pin']);
      assert.ok(!after.entities.has('hinge'));
      assert.equal(after.entities.get('pin').parent, heir);
      assert.equal(after.entities.get('rust').parent, 'pin');
      near(positionOf(after, 'entities/pin'), positionOf(deep, 'entities/pin'));
    }
  });

  it('is not erased by the brush', () => {
    const reach = {
      cellIds: ['0_0'],
      names: new Set(['guard']),
      locked: new Set(['entities/watch']),
    };
    const { entities } = scatterables.object.remove(deep, reach, () => true, catalog);
    assert.deepEqual([entities.has('guard'), entities.has('watch')], [false, true]);
  });
});

describe('instances', () => {
  it('get names of their own, whether placed, painted or made from doodads', () => {
    const placeOne = (within) =>
      place(within, { kind: 'object', name: 'crate' }, [[1, 0, 1]]).level;
    const painted = scatterables.object.add(placeOne(placeOne(level)), [
      doodadAt('crate', 2, 2),
      doodadAt('crate', 3, 3),
    ]);
    const objects = new Map(['pine', 'rock'].map((kind) => [kind, 'crate']));
    const turned = turnIntoEntities(painted, thingsOf(painted, 'doodads').map(idOf), objects).level;
    const crates = [...turned.entities].filter(([, { object }]) => object === 'crate');
    assert.deepEqual(crates.map(([, { name }]) => name).sort(), [
      'Crate',
      ...[2, 3, 4, 5, 6].map((number) => `Crate ${number}`),
    ]);
  });
});
