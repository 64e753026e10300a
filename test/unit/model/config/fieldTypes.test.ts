import assert from 'node:assert/strict';
import { setField } from '../../../../src/core/edit/fields/componentEdits';
import { configProblems } from '../../../../src/core/io/project/declarationProblems';
import { attributeText, attributeValue } from '../../../../src/core/io/xml/attributes';
import { emptyCatalog } from '../../../../src/core/model/catalog/catalog';
import {
  componentTypes,
  declaredIn,
  fieldsOf,
} from '../../../../src/core/model/catalog/resolveComponents';
import { resolveVariable } from '../../../../src/core/model/config/fieldType';
import { Variable } from '../../../../src/core/model/config/variables';
import { levelFormat } from '../../../../src/core/model/level/level';
import { readRecordText, schemaProblems } from '../../../../src/core/records/validate';
import { play, scriptOf, withScript } from '../../../support/game';
import { RPG } from '../../../support/rpg';

const loot = componentTypes(RPG).get('Loot');

describe('field types', () => {
  it('resolves shared structs and choices into one tree', () => {
    const { of } = resolveVariable(RPG.components.Loot.variables.drops, RPG);
    assert.equal(of.name, 'Drop');
    assert.deepEqual(of.fields.rarity.choices, RPG.choices.Rarity);
    assert.equal(of.fields.item.required, true);
  });

  it('checks a declaration at any depth', () => {
    let variable = { type: 'nubmer' };
    for (let depth = 0; depth < 6; depth++)
      variable = { type: 'list', of: { type: 'struct', fields: { inner: variable } } };
    const [{ message, path }] = schemaProblems(Variable, variable, 'it');
    assert.match(message, /Did you mean "number"/);
    assert.equal(path.length, 19);
  });

  it('refuses structs that double without end, before expanding any', () => {
    const two = (struct) => ({ a: { type: 'struct', struct }, b: { type: 'struct', struct } });
    const structs = Object.fromEntries(
      Array.from({ length: 60 }, (_, n) => [`S${n}`, { fields: n > 0 ? two(`S${n - 1}`) : {} }]),
    );
    assert.equal(resolveVariable({ type: 'struct', struct: 'S59' }, { structs }).type, 'any');
    assert.equal(configProblems({ structs })[0].path[1], 'S9');
  });

  it('fills defaults in at every depth, and a bad item costs only itself', () => {
    const drops = [{ item: 'axe', note: 'kept' }, { weight: 'heavy' }];
    assert.deepEqual(fieldsOf(loot, { drops, allowed: ['rare', 'odd'] }), {
      drops: [
        { item: 'axe', weight: 1, rarity: 'common', note: 'kept' },
        { weight: 1, rarity: 'common' },
      ],
      best: { gold: 0, type: '' },
      allowed: ['rare'],
      hints: [],
      picture: undefined,
    });
  });

  it('writes a required 0, and a cleared reference that has a default', () => {
    const variables = {
      gold: { type: 'integer', required: true },
      key: { type: 'object', default: 'iron' },
    };
    const catalog = { ...emptyCatalog, config: { components: { A: { variables } } } };
    const set = (key, value) =>
      setField(catalog, { components: { a: { type: 'A' } } }, 'a', key, () => value).components.a;
    assert.deepEqual(set('gold', 0), { type: 'A', gold: 0 });
    assert.deepEqual(set('key', undefined), { type: 'A', key: '' });
    assert.deepEqual(set('key', 'iron'), { type: 'A' });
  });

  it("reads back each kind of value that it writes to an Object's XML", () => {
    const values = {
      drops: [{ item: 'axe', weight: 2 }, {}],
      best: { type: 'a "b", c' },
      allowed: ['rare', 'epic'],
      hints: ['Go left, then right', '12', ''],
    };
    for (const [key, value] of [...Object.entries(values), ['drops', []], ['allowed', []]])
      assert.deepEqual(attributeValue(loot.fields.properties[key], attributeText(value)), value);
  });

  it('lays out declared components and overrides, and keeps their digits', () => {
    const text = `{"format":1,"entities":{"c":{"components":{
      "l":{"t":[1,   2.50 ,{"id":12345678901234567890}],"type":"Loot"},"o":{"speed"  :  9}}}}}`;
    const canonical = readRecordText(levelFormat, text).canonical(declaredIn(RPG));
    assert.ok(canonical.includes('{"type": "Loot", "t": [1, 2.50, {"id": 12345678901234567890}]}'));
    assert.ok(canonical.includes('"o": {"speed": 9}'));
    assert.equal(readRecordText(levelFormat, canonical).canonical(declaredIn(RPG)), canonical);
  });

  it('lets a script walk a list of structs, and make one', async () => {
    const script = scriptOf(
      {
        go: 'beginPlay',
        drops: ['getComponentVariable', { component: 'Loot', variable: 'drops' }],
        each: 'forEach',
        weight: ['getField', { struct: 'Drop', field: 'weight' }],
        say: 'print',
        made: ['setField', { struct: 'Drop', field: 'item', value: 'gem' }],
        last: 'print',
      },
      [
        'go > each',
        'drops.value > each.list',
        'each.loopBody > say',
        'each.item > weight.of',
        'weight.value > say.text',
        'each.completed > last',
        'made.result > last.text',
      ],
    );
    const loot = { type: 'Loot', drops: [{ item: 'axe', weight: 7 }, { item: 'bow' }] };
    const { run } = await play(
      { entities: { chest: { components: { loot, ...withScript('tell') } } } },
      { tell: script },
      { catalog: { ...emptyCatalog, config: RPG } },
    );
    assert.deepEqual(run(0), ['7', '1', '{"weight":1,"rarity":"common","item":"gem"}']);
  });
});
