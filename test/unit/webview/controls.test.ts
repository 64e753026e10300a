import assert from 'node:assert/strict';
import { filterMenu } from '../../../webview/controls/menuItems';
import { parseColor } from '../../../webview/controls/parseColor';

describe('a colour field', () => {
  it('reads CSS colours, and hex without the #', () => {
    for (const text of [
      '#0f0',
      '0F0',
      ' #00FF00 ',
      '00ff00',
      'Lime',
      'rgb(0, 255, 0)',
      'hsl(120, 100%, 50%)',
      '#00ff0080',
    ])
      assert.equal(parseColor(text), '#00ff00', text);
    assert.equal(parseColor('red'), '#ff0000');
  });

  it('takes nothing else', () => {
    for (const text of ['', '#', '#12', '#12345', 'reddish', 'constructor', '__proto__'])
      assert.equal(parseColor(text), undefined, text);
  });
});

describe('typing in a menu', () => {
  const sections = [
    ['Skeletal Mesh', 'Light'],
    ['Mesh', 'Mover'],
  ].map((labels) => labels.map((label) => ({ label })));
  const found = (query) =>
    filterMenu(sections, query)
      .flat()
      .map(({ label }) => label);

  it('keeps the items with every word, those that start with it first', () => {
    assert.deepEqual(found('MES'), ['Mesh', 'Skeletal Mesh']);
    assert.deepEqual(found('mesh sk'), ['Skeletal Mesh']);
    assert.deepEqual(found('('), []);
    assert.equal(filterMenu(sections, ' '), sections);
  });
});
