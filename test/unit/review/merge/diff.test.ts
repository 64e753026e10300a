import assert from 'node:assert/strict';
import { describeChanges } from '../../../../src/core/review/diff/describeChanges';
import { revertEntry } from '../../../../src/core/review/diff/revert';
import { withRootRecord } from '../../../../src/core/model/level/level';
import { applyChange } from '../../../../src/core/records/change';
import { writePaintedWater } from '../../../../src/core/model/heightfield/heights';
import { withTerrain } from '../../../../src/core/edit/terrain/addTerrain';
import { assertSameDoc } from '../../../support/headlessEditor';
import {
  camp,
  doodad,
  fell,
  inTurn,
  levelKind,
  link,
  paint,
  plant,
  raise,
  setEntity,
  setRecord,
  square,
} from '../../../support/review/levels';

const compare = (after, before = camp(129)) => ({ ...levelKind, before, after });
const sentences = (edit) => describeChanges(compare(edit(camp(129)))).map(({ text }) => text);
const reverted = (comparison, entry) =>
  applyChange(comparison.after, revertEntry(comparison, entry));
const roadNode = (id, x, next) =>
  setRecord('graphNodes', id, { kind: 'road', position: [x, 0, 90], next });

const CASES = {
  'North gate moved 3.2 m': setEntity('gate', { position: [33.2, 0, 20] }),
  'Well renamed to "Pit", turned 90°': setEntity('well', { name: 'Pit', rotation: [0, 90, 0] }),
  'Camp: component life added': setEntity('camp', { components: { life: { type: 'health' } } }),
  'Tent taken out of Camp': setEntity('tent', { parent: undefined, position: [12, 0, 10] }),
  'Flag added': setEntity('flag', { name: 'Flag' }),
  'settings: duration changed from 0 to 300': (level) =>
    withRootRecord(level, 'settings', { duration: 300 }),
  'patrol node p3 linked to p4': link('p3', 'p4'),
  '2 road nodes around (15, 90) added': inTurn(roadNode('r1', 10, ['r2']), roadNode('r2', 20)),
  'ground raised by up to 4 m over 900 m² around (35, 35)': raise(square(20, 20, 30), 4),
  'ground lowered by up to 0.5 m over 9 m² around (121, 121)': raise(square(120, 120, 3), -0.5),
  'layer Sand painted over 25 m² around (3, 3)': paint(square(1, 1, 5), 255),
  'water added over 1 m² around (9, 9)': (level) => writePaintedWater(level, [2], square(9, 9, 1)),
  '2 bushes and 1 pine added around (120, 80)': plant(
    doodad(118, 80, { kind: 'bush' }),
    doodad(120, 80, { kind: 'bush' }),
    doodad(122, 80),
  ),
  '1 pine removed around (50, 8)': fell(50),
};

describe('describing changes', () => {
  for (const [sentence, edit] of Object.entries(CASES))
    it(`says: ${sentence}`, () => assert.deepEqual(sentences(edit), [sentence]));

  it('names a resize once, whatever it did to the chunks', () => {
    const resize = (level) =>
      withTerrain(raise(square(0, 0, 9), 1)(level), { width: 257, depth: 129 });
    assert.deepEqual(sentences(resize), [
      'terrain resized from 129×129 samples to 257×129 samples',
    ]);
  });

  it('sees no change in defaults that are spelled out, or in empty chunks and cells', () => {
    const spell = setRecord('entities', 'camp', { name: 'Camp', position: [10, 0, 10], tags: [] });
    assert.deepEqual(
      sentences(inTurn(spell, setRecord('water', '0_0'), setRecord('doodads', '2_2'))),
      [],
    );
  });
});

describe('reverting one change', () => {
  it('leaves all the others', () => {
    const edits = Object.entries(CASES);
    const comparison = compare(inTurn(...Object.values(CASES))(camp(129)));
    const entries = describeChanges(comparison);
    assert.equal(entries.length, edits.length);
    for (const entry of entries) {
      const others = edits.filter(([sentence]) => sentence !== entry.text).map(([, edit]) => edit);
      assertSameDoc(reverted(comparison, entry), inTurn(...others)(camp(129)));
    }
  });

  it('brings back the parent of what it restores', () => {
    const comparison = compare(
      inTurn(setRecord('entities', 'camp'), setRecord('entities', 'tent'))(camp(129)),
    );
    const entry = describeChanges(comparison).find(({ text }) => text === 'Tent removed');
    assertSameDoc(reverted(comparison, entry), camp(129));
  });

  it('removes the links to what it takes away', () => {
    const comparison = compare(
      inTurn(setRecord('graphNodes', 'p5', { kind: 'patrol' }), link('p4', 'p5'))(camp(129)),
    );
    const entry = describeChanges(comparison).find(({ verb }) => verb === 'added');
    assertSameDoc(reverted(comparison, entry), camp(129));
  });
});
