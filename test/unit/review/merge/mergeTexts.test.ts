import assert from 'node:assert/strict';
import { mergeTexts } from '../../../../src/core/review/merge/mergeTexts';
import { emptyCatalog } from '../../../../src/core/model/catalog/catalog';
import { readRecordText } from '../../../../src/core/records/validate';
import { camp, doodad, plant, setEntity, textOf } from '../../../support/review/levels';

const BASE = textOf(camp());

function merge(base, ours, theirs) {
  const named = (text) => ({ name: '.merge_file_a1', text });
  const merged = mergeTexts(
    { base: named(base), ours: named(ours), theirs: named(theirs) },
    emptyCatalog,
  );
  readRecordText(merged.kind.format, merged.text).assertSound();
  return merged;
}

function mergeBothWays(base, a, b) {
  const { text } = merge(base, a, b);
  assert.equal(merge(base, b, a).text, text);
  return text;
}

describe('merging text', () => {
  it('keeps a change that is only a comment, wherever it stands', () => {
    const comment = (text) =>
      `// Top\n${text}// End\n`
        .replace('  "entities"', '  // Table\n  "entities"')
        .replace('    "gate"', '    // Record\n    "gate"')
        .replace('      "object": "tower"', '      // Field\n      "object": "tower"')
        .replace('      ["pine", 54', '      // Tree\n      ["pine", 54');
    const edited = textOf(plant(doodad(52, 1))(setEntity('gate', { name: 'Gate' })(camp())));
    assert.equal(mergeBothWays(BASE, edited, comment(BASE)), comment(edited));
  });

  it('keeps the comments that both sides add, and drops one that either removes', () => {
    const noted = (...notes) =>
      BASE.replace(
        '"object": "tower"',
        `${notes.map((note) => `// ${note}\n      `).join('')}"object": "tower"`,
      );
    assert.equal(
      mergeBothWays(noted('old', 'stale'), noted('old', 'b'), noted('old', 'stale', 'a')),
      noted('old', 'a', 'b'),
    );
  });

  it('keeps the spelling of unknown keys from both sides', () => {
    const having = (key) => BASE.replace('"object": "tower"', `"object": "tower", ${key}`);
    const text = mergeBothWays(
      BASE,
      having('"uid": 76561198000000001'),
      having('"lod": {"z":1.50,"a":2}'),
    );
    assert.match(text, /"uid": 76561198000000001/);
    assert.match(text, /"lod": \{"z":1\.50,"a":2\}/);
  });

  it('keeps CRLF, and sees no change in another layout', () => {
    const crlf = (text) => text.replaceAll('\n', '\r\n');
    const [a, b] = [BASE.replace('"Well"', '"Pit"'), BASE.replace('"Tent"', '"Hut"')];
    const both = a.replace('"Tent"', '"Hut"');
    assert.equal(mergeBothWays(crlf(BASE), crlf(a), crlf(b)), crlf(both));
    assert.equal(mergeBothWays(BASE, JSON.stringify(JSON.parse(a)), b), both);
  });

  it('knows a script by its content, even without a common version', () => {
    const script = (id) => JSON.stringify({ format: 1, nodes: { [id]: { type: 'log' } } });
    const { kind, doc } = merge('', script('a'), script('b'));
    assert.deepEqual([kind.format.name, doc.nodes.size], ['script', 2]);
  });

  it('names the version and the line that it cannot read', () => {
    assert.throws(
      () => merge(BASE, BASE, BASE.slice(0, 200)),
      /\.merge_file_a1:\d+:\d+: The file ends/,
    );
    assert.throws(() => merge(BASE, BASE, ''), /The file is empty/);
  });
});
