import assert from 'node:assert/strict';
import fc from 'fast-check';
import { fieldEdit, outlineOf, valuesOf } from '../../../../src/core/io/library/outline';
import { elementAt, readXml } from '../../../../src/core/io/xml/xml';
import { planXmlEdit } from '../../../../src/core/io/xml/xmlEdits';
import { applyTextEdits, decodeText } from '../../../../src/core/base/text';
import { fuzz } from '../../../support/fuzz';

const edited = (text, edit) => applyTextEdits(text, [planXmlEdit(text, edit)]);
const elementsOf = (element) => [element, ...element.children.flatMap(elementsOf)];
const plain = ({ name, attributes, children }) => ({
  name,
  attributes: Object.fromEntries(attributes),
  children: children.map(plain),
});

const UNTIDY = `<?xml version="1.0"?>
<!-- <box size="9 9 9"/> -->
<editor tags = 'a &amp; b'>
\t<box
\t\tsize="1.50 2.00 3"
\t\tnote="a > b"></box> <!-- </editor> -->
\t<ours>é😀<![CDATA[ <cone/> ]]><inner/><?hint </ours> ?></ours>
\t<cone/><sphere radius='2' />
</editor>
`;

describe('editing XML', () => {
  for (const lineEnd of ['\n', '\r\n']) {
    const text = UNTIDY.replaceAll('\n', lineEnd);
    const expect = (edit, old, next) =>
      assert.equal(
        edited(text, edit),
        text.replace(old.replaceAll('\n', lineEnd), next.replaceAll('\n', lineEnd)),
      );

    it(`changes only what it must, with ${JSON.stringify(lineEnd)}`, () => {
      const [root, box, , cone, sphere] = outlineOf(readXml(text), {});
      assert.deepEqual(valuesOf(box), { size: [1.5, 2, 3] });
      expect(fieldEdit(box, 'size', [1.5, 2, 4]), '2.00 3', '2.00 4');
      expect(fieldEdit(box, 'color', '#102030'), '"a > b"', '"a > b"\n\t\tcolor="#102030"');
      expect(fieldEdit(sphere, 'radius', 3), "'2'", "'3'");
      expect(fieldEdit(sphere, 'radius', undefined), " radius='2'", '');
      expect(fieldEdit(cone, 'sides', 5), '<cone/><sphere', '<cone sides="5"/><sphere');
      expect(fieldEdit(root, 'tags', ['a & b', '<c>']), 'a &amp; b', 'a &amp; b, &lt;c>');
      expect(
        { path: [], name: 'editor', append: { name: 'box', attributes: {} } },
        '/>\n</editor>',
        '/>\n\t<box />\n</editor>',
      );
      expect(
        { path: [1], name: 'ours', remove: true },
        '\t<ours>é😀<![CDATA[ <cone/> ]]><inner/><?hint </ours> ?></ours>\n',
        '',
      );
    });
  }

  it('refuses an edit whose element has gone', () => {
    assert.throws(
      () => planXmlEdit(UNTIDY, { path: [0], name: 'cone', remove: true }),
      /no longer there/,
    );
  });

  it('agrees with a plain tree through any run of edits, and keeps the comments', () => {
    const step = fc.tuple(
      fc.nat(),
      fc.constantFrom('set', 'unset', 'append', 'remove'),
      fc.constantFrom('size', 'note', 'x'),
      fc.string({ unit: fc.constantFrom(...`a1 <>&"'\n\té😀;/`) }),
    );
    const property = fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
      let text = UNTIDY;
      const model = plain(readXml(text));
      for (const [pick, kind, key, value] of steps) {
        const all = elementsOf(readXml(text));
        const { path, name } = all[pick % all.length];
        const target = elementAt(model, path);
        if (kind === 'set') target.attributes[key] = value;
        if (kind === 'unset') delete target.attributes[key];
        if (kind === 'append')
          target.children.push({ name: key, attributes: { value }, children: [] });
        if (kind === 'remove' && path.length === 0) continue;
        if (kind === 'remove') elementAt(model, path.slice(0, -1)).children.splice(path.at(-1), 1);
        const edits = {
          set: { set: key, to: value },
          unset: { set: key },
          append: { append: { name: key, attributes: { value } } },
          remove: { remove: true },
        };
        text = edited(text, { path, name, ...edits[kind] });
        assert.deepEqual(plain(readXml(text)), model);
      }
      assert.ok(
        text.includes('<!-- <box size="9 9 9"/> -->') && text.includes('<!-- </editor> -->'),
      );
    });
    fc.assert(property, { seed: 5, numRuns: 150 });
  });

  it('gives an edit or a named error for damaged text', () =>
    fuzz(UNTIDY, (bytes) => {
      const text = decodeText(bytes);
      for (const { path, name } of elementsOf(readXml(text))) {
        const after = readXml(edited(text, { path, name, set: 'added', to: '1' }));
        assert.equal(elementAt(after, path).attributes.get('added'), '1');
        edited(text, { path, name, append: { name: 'added', attributes: {} } });
      }
    }));
});
