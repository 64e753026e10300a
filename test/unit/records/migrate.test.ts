import assert from 'node:assert/strict';
import { Type } from '@sinclair/typebox';
import { defineFormat } from '../../../src/core/records/format';
import { HeadlessEditor } from '../../support/headlessEditor';

const mapItems = (items, change) =>
  Object.fromEntries(Object.entries(items).map(([id, item]) => [id, change(item)]));
const format = defineFormat({
  name: 'stock',
  sections: [
    {
      name: 'items',
      kind: 'table',
      description: '',
      schema: Type.Object({ metres: Type.Number() }),
    },
  ],
  migrations: [
    (file) => ({ ...file, items: mapItems(file.items, (centimetres) => ({ centimetres })) }),
    (file) => ({
      ...file,
      items: mapItems(file.items, ({ centimetres }) => ({ metres: centimetres / 100 })),
    }),
  ],
});

describe('an older format', () => {
  const old = '{"format": 1, "items": {/* long */ "rope": 250}}';

  it('opens through each migration in turn, without touching the text', () => {
    for (const text of [old, '{"format": 2, "items": {"rope": {"centimetres": 250}}}']) {
      const editor = new HeadlessEditor(text, { format });
      assert.deepEqual(editor.records.assertSound().doc.items.get('rope'), { metres: 2.5 });
      assert.equal(editor.text, text);
    }
  });

  it('is rewritten by the first edit, with its comments, and undo brings it back', () => {
    const editor = new HeadlessEditor(old, { format });
    editor.edit((doc) => ({ ...doc, items: doc.items.set('pole', { metres: 4 }) }));
    assert.match(
      editor.text,
      /"format": 3[^]*"pole": {"metres": 4}[^]*long \*\/\s+"rope": {"metres": 2.5}/,
    );
    editor.undo();
    assert.equal(editor.text, old);
  });
});
