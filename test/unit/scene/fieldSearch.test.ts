import assert from 'node:assert/strict';
import fc from 'fast-check';
import { emptyCatalog } from '../../../src/core/model/catalog/catalog';
import { searchableFields } from '../../../src/core/scene/entities/fieldSearch';
import { matching, outlineOf } from '../../../src/core/scene/entities/outline';
import { levelOf } from '../../support/headlessEditor';

const catalog = {
  ...emptyCatalog,
  definitions: [
    { kind: 'object', name: 'guard', parts: [], components: { life: { type: 'health', max: 80 } } },
  ],
  scriptVariables: { door: { key: { type: 'string', default: 'brass' } } },
};
const door = (variables) => ({ script: { type: 'script', script: 'door', variables } });
const level = levelOf({
  entities: {
    a: { object: 'guard', tags: ['night', 'elite'] },
    b: { object: 'guard', position: [0, 12, 0], components: { life: { max: 200 } } },
    c: { name: 'North gate', components: door({ key: 'Iron key' }) },
    d: {
      parent: 'c',
      components: {
        ...door({}),
        loot: { type: 'Loot', drops: [{ gold: 5 }, { gold: 50 }], rare: true },
      },
    },
  },
});
const rowsFor = (search) => matching(outlineOf(level), level, catalog, search);

describe('searching the outliner by a field', () => {
  for (const [search, expected] of Object.entries({
    'max=80': 'a',
    'health.max > 100': 'b',
    'LIFE.max>=80': 'ab',
    'max<80': '',
    'max!=80': 'b',
    'max==200.0': 'b',
    'max=many': '',
    'health.max=': 'ab',
    'light.max=80': '',
    'key=brass': 'd',
    'key="iron key"': 'c',
    'key:iron': 'c',
    'key=iron': '',
    'loot.gold>10 rare=true': 'd',
    'tags=elite': 'a',
    'tags!=elite': '',
    'position.y>10': 'b',
    'parent="north gate"': 'd',
    'guard max<100': 'a',
    '"north gate"': 'c',
  }))
    it(`finds ${expected || 'nothing'} for ${search}`, () => {
      assert.equal(
        rowsFor(search)
          .map(({ id }) => id)
          .sort()
          .join(''),
        expected,
      );
    });

  it('gives the value that matched', () => {
    assert.equal(rowsFor('gold>10')[0].found.value, 50);
  });

  it('offers only fields that find something', () => {
    const fields = searchableFields(level, catalog);
    assert.ok(fields.includes('script.key'));
    assert.deepEqual(
      fields.filter((field) => rowsFor(`${field}=`).length === 0),
      [],
    );
  });

  it('takes anything that is typed', () => {
    const typed = fc
      .array(fc.constantFrom(...'".=!<>: ', 'max', 'constructor', '1'))
      .map((parts) => parts.join(''));
    fc.assert(
      fc.property(typed, (search) => rowsFor(search).length <= 4),
      { seed: 1 },
    );
  });
});
