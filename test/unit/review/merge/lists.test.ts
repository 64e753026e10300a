import assert from 'node:assert/strict';
import fc from 'fast-check';
import { emptyCatalog } from '../../../../src/core/model/catalog/catalog';
import { levelFormat } from '../../../../src/core/model/level/level';
import { readRecordText } from '../../../../src/core/records/validate';
import { describeChanges } from '../../../../src/core/review/diff/describeChanges';
import { cleanly, conflictsIn, decided, file } from '../../../support/review/texts';
import { RPG } from '../../../support/rpg';

const [AXE, BOW, GEM, MAP] = ['axe', 'bow', 'gem', 'map'].map((item) => ({ item }));
const chest = {
  kind: 'object',
  name: 'chest',
  components: { loot: { type: 'Loot', drops: [AXE, BOW] } },
  parts: [],
};
const catalog = { ...emptyCatalog, config: RPG, definitions: [chest] };

const withLoot = (loot, object = undefined) =>
  file({
    entities: {
      box: {
        name: 'Box',
        object,
        components: loot && { loot: { ...(!object && { type: 'Loot' }), ...loot } },
      },
    },
  });
const lootOf = ({ json }) => json.entities.box.components.loot;
const versions = (key, ...lists) => [...lists.map((list) => withLoot({ [key]: list })), catalog];
const mergedDrops = (...lists) => lootOf(cleanly(...versions('drops', ...lists))).drops;

describe('merging declared lists', () => {
  it('takes an edit, a move, an addition and a removal of different items', () =>
    assert.deepEqual(
      mergedDrops([AXE, BOW, GEM], [GEM, AXE, BOW, MAP], [{ ...AXE, weight: 5 }, GEM]),
      [GEM, { ...AXE, weight: 5 }, MAP],
    ));

  it('merges the fields of one item, and of a struct that nobody had set', () => {
    assert.deepEqual(mergedDrops([AXE], [{ ...AXE, weight: 2 }], [{ ...AXE, rarity: 'epic' }]), [
      { item: 'axe', rarity: 'epic', weight: 2 },
    ]);
    const { best } = lootOf(cleanly(...versions('best', undefined, { gold: 3 }, { type: 'coin' })));
    assert.deepEqual(best, { gold: 3, type: 'coin' });
  });

  it('keeps the order and the repeats of a list of text, and merges flags as a set', () => {
    const hints = versions('hints', ['a', 'b', 'a'], ['x', 'a', 'b', 'a'], ['a', 'c', 'a']);
    assert.deepEqual(lootOf(cleanly(...hints)).hints, ['x', 'a', 'c', 'a']);
    const flags = versions('allowed', ['common'], ['common', 'rare'], ['epic']);
    assert.deepEqual(lootOf(cleanly(...flags)).allowed, ['epic', 'rare']);
  });

  it("starts from the Object's list where both sides override it", () => {
    const texts = [undefined, { drops: [BOW] }, { drops: [AXE, BOW, GEM] }].map((loot) =>
      withLoot(loot, 'chest'),
    );
    assert.deepEqual(lootOf(cleanly(...texts, catalog)).drops, [BOW, GEM]);
  });

  it('asks about one item changed two ways, and keeps the rest whichever is chosen', () => {
    const weighing = (weight) => ({ ...AXE, weight });
    const texts = versions('drops', [AXE, BOW], [GEM, weighing(2), BOW], [weighing(3)]);
    const rest = 'gained (item "gem"), lost (item "bow") and item 2 weight changed from 1 to';
    assert.deepEqual(conflictsIn(...texts), [['Box: loot drops', `${rest} 2`, `${rest} 3`]]);
    assert.deepEqual(lootOf(decided(texts, 'ours')).drops, [GEM, weighing(2)]);
    assert.deepEqual(lootOf(decided(texts, 'theirs')).drops, [GEM, weighing(3)]);
  });

  it('asks about an item that was changed and removed, and about two new orders', () => {
    const texts = versions('drops', [AXE, BOW], [AXE], [AXE, { ...BOW, weight: 9 }]);
    assert.deepEqual(lootOf(decided(texts, 'theirs')).drops, [AXE, { ...BOW, weight: 9 }]);
    const orders = versions('drops', [AXE, BOW, GEM], [BOW, AXE, GEM], [AXE, GEM, BOW]);
    assert.deepEqual(lootOf(decided(orders, 'ours')).drops, [BOW, AXE, GEM]);
  });

  it('gives a kept entity back to the item that named it, wherever that has moved', () => {
    const level = (waves, gate) =>
      file({ entities: { gate, den: { components: { s: { type: 'Spawner', waves } } } } });
    const texts = [
      level([{ enemy: 'rat', target: 'gate' }], {}),
      level([{ enemy: 'bat' }, { enemy: 'rat' }], undefined),
      level([{ enemy: 'rat', target: 'gate' }], { name: 'Gate' }),
      catalog,
    ];
    assert.deepEqual(decided(texts, 'theirs').json.entities.den.components.s.waves, [
      { enemy: 'bat' },
      { enemy: 'rat', target: 'gate' },
    ]);
  });

  it('loses nothing of random edits to different items', () => {
    const action = fc.constantFrom('keep', 'edit', 'remove', 'add');
    const plan = fc.array(fc.tuple(fc.constantFrom('ours', 'theirs'), action), { maxLength: 8 });
    const after = (steps, ...sides) =>
      steps.flatMap(([side, action], at) => {
        const drop = { item: `item${at}`, weight: 2 };
        const done = {
          edit: [{ ...drop, weight: 9 }],
          remove: [],
          add: [drop, { item: `new${at}` }],
        };
        return (sides.includes(side) && done[action]) || [drop];
      });
    const property = fc.property(plan, (steps) => {
      const lists = [[], ['ours'], ['theirs']].map((sides) => after(steps, ...sides));
      assert.deepEqual(mergedDrops(...lists), after(steps, 'ours', 'theirs'));
    });
    fc.assert(property, { seed: 5, numRuns: 150 });
  });
});

describe('a diff of declared lists', () => {
  const sentence = (...texts) => {
    const [before, after] = texts.map((text) => readRecordText(levelFormat, text).doc);
    return describeChanges({ format: levelFormat, catalog, before, after })[0].text;
  };
  const CASES = {
    'drops gained (item "gem")': ['drops', [AXE], [GEM, AXE]],
    'drops reordered': ['drops', [AXE, BOW], [BOW, AXE]],
    'drops item 2 rarity changed from "common" to "epic"': [
      'drops',
      [AXE, BOW],
      [AXE, { ...BOW, rarity: 'epic' }],
    ],
    'drops lost 4 items': ['drops', [AXE, BOW, GEM, MAP], undefined],
    'hints item 1 changed from "a" to "b"': ['hints', ['a'], ['b']],
    'allowed gained "rare"': ['allowed', undefined, ['rare']],
    'best gold changed from 0 to 4': ['best', undefined, { gold: 4 }],
  };
  for (const [words, [key, ...values]] of Object.entries(CASES))
    it(`says: ${words}`, () =>
      assert.equal(sentence(...versions(key, ...values).slice(0, 2)), `Box: loot ${words}`));
});
