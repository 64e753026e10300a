import assert from 'node:assert/strict';
import { configEdits, withConfigEdits } from '../../../src/core/edit/declarations/configEdits';
import { tidyDeclaration } from '../../../src/core/edit/declarations/tidy';
import { readJson } from '../../../src/core/records/readJson';
import { RPG } from '../../support/rpg';

const TEXT = `{
\t"components": {
\t\t"Lock": {
\t\t\t"variables": {
\t\t\t\t"key": { "type": "string" /* or none */ },
\t\t\t\t"tries": { "type": "integer", "default": 3 }
\t\t\t}
\t\t}
\t}
}
`;
const AT = ['components', 'Lock', 'variables'];

describe('editing declarations', () => {
  it('turns any config into another, and keeps the comments of what stays', () => {
    const before = readJson(TEXT);
    const after = { ...RPG, components: { ...RPG.components, ...before.components } };
    const text = withConfigEdits(TEXT, configEdits([], before, after));
    assert.deepEqual(readJson(text), after);
    assert.match(text, /or none/);
    assert.doesNotMatch(text, /^ /m);
    assert.deepEqual(readJson(withConfigEdits(text, configEdits([], after, before))), before);
    assert.deepEqual(readJson(withConfigEdits('', configEdits([], {}, RPG))), RPG);
  });

  it('moves a variable with its comments, and not past the end', () => {
    const text = withConfigEdits(TEXT, [{ path: [...AT, 'key'], by: 1 }]);
    assert.match(text, /"tries".*,\n\s+"key": \{ "type": "string" \/\* or none \*\/ \}\n/);
    assert.equal(withConfigEdits(text, [{ path: [...AT, 'key'], by: 1 }]), text);
  });

  it('drops what a new type has no use for', () => {
    const reach = RPG.components.Spawner.variables.reach;
    assert.deepEqual(tidyDeclaration({ ...reach, type: 'vector' }, RPG), {
      type: 'vector',
      unit: 'm',
    });
    const rarity = { type: 'choice', choices: ['a'], choice: 'Rarity', default: 'epic' };
    assert.deepEqual(tidyDeclaration({ ...rarity, required: false }, RPG), {
      type: 'choice',
      choice: 'Rarity',
      default: 'epic',
    });
  });
});
