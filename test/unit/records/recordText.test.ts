import assert from 'node:assert/strict';
import { inBatches } from '../../../src/core/records/batches';
import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { withEntities } from '../../../src/core/model/level/entities';
import { levelFormat, withRootRecord } from '../../../src/core/model/level/level';
import { readRecordText } from '../../../src/core/records/validate';
import { writeDocument } from '../../../src/core/records/writeDocument';
import { stressLevel } from '../../../src/core/edit/templates/stress';
import { assertSameDoc, HeadlessEditor } from '../../support/headlessEditor';

const CANONICAL = `{
  "format": 1,
  "settings": {"name": "Outpost", "duration": 300},
  "entities": {
    "camp": {
      "name": "Camp",
      "anchor": "ground"
    },

    "gate": {
      "name": "North gate",
      "object": "gate",
      "parent": "camp",
      "position": [12.5, 0, 40],
      "rotation": [0, 90, 0],
      "scale": [1, 1.2, 1],
      "components": {
        "lock": {"type": "Lock", "key": "brass"}
      }
    }
  },
  "graphNodes": {
    "p1": {"kind": "patrol", "position": [10, 0, 30], "next": ["p2"]},

    "p2": {"kind": "patrol", "position": [20, 0, 30]}
  },
  "doodadGroups": {
    "forest": {"name": "Forest", "members": {"birch": 3, "pine": 6, "rock": 1}}
  }
}
`;

const read = (text) => readRecordText(levelFormat, text);
const patch = (id, fields) => (level) =>
  withEntities(level, [[id, { ...level.entities.get(id), ...fields }]]);

describe('reading and writing a level', () => {
  it('writes the canonical layout', () => {
    assert.equal(
      writeDocument(levelFormat, read(JSON.stringify(JSON.parse(CANONICAL))).doc),
      CANONICAL,
    );
    assert.equal(read(CANONICAL).canonical(), CANONICAL);
  });

  it('writes what the published schema accepts', () => {
    const accepts = new Ajv({ strict: false }).compile(
      JSON.parse(readFileSync('schemas/level.schema.json', 'utf8')),
    );
    assert.ok(accepts(JSON.parse(CANONICAL)));
    assert.ok(
      accepts(JSON.parse(writeDocument(levelFormat, stressLevel({ size: 40, seed: 1 }, 50, 5)))),
    );
    assert.ok(!accepts({ format: 1, entities: { gate: { position: [1, 2] } } }));
  });

  const reversed = (value) =>
    value?.constructor === Object
      ? Object.fromEntries(
          Object.entries(value)
            .reverse()
            .map(([key, item]) => [key, reversed(item)]),
        )
      : value;
  const variants = {
    'a byte order mark': `\ufeff${CANONICAL}`,
    CRLF: CANONICAL.replaceAll('\n', '\r\n'),
    'tabs and another key order': JSON.stringify(reversed(JSON.parse(CANONICAL)), undefined, '\t'),
    'no white space': JSON.stringify(JSON.parse(CANONICAL)),
    'trailing commas': CANONICAL.replace(/([^{,\s])(\s*[}\]])/g, '$1,$2'),
    comments: `// top\n${CANONICAL.replaceAll(',', ' /* a */, // b "}\n')}/* end */`,
  };
  for (const [name, text] of Object.entries(variants)) {
    it(`reads the same level with ${name}, and can edit it`, () => {
      const [editor, clean] = [new HeadlessEditor(text), new HeadlessEditor(CANONICAL)];
      assertSameDoc(editor.records.assertSound().doc, clean.level);
      for (const each of [editor, clean])
        each.edit((level) =>
          withEntities(level, [
            ['a', {}],
            ['camp', undefined],
            ['z', { name: 'Z' }],
          ]),
        );
      assertSameDoc(read(editor.text).assertSound().doc, clean.level);
    });
  }

  it('keeps CRLF through an edit and through formatting', () => {
    const editor = new HeadlessEditor(variants.CRLF);
    editor.edit(patch('new', { name: 'New', tags: ['a'] }));
    assert.doesNotMatch(editor.text, /[^\r]\n/);
    assert.equal(editor.records.canonical(), editor.text);
  });

  it('keeps comments with their keys, and the spelling of what it does not know', () => {
    const editor = new HeadlessEditor(`// file
      {"format": 1, /* mine */ "studio": {"b":1.0,  "a":12345678901234567890},
       "entities": { // the gate
         "gate": { "hint": 1e3, // where it is
           "position": [1, 2, 3], /* gone */ "name": "x",
           "components": {"lock": {"key":"\\u0041", "type":"Lock"}} } /* last */ } }`);
    editor.edit(patch('gate', { position: [4, 5, 6], name: undefined }));
    for (const text of [editor.text, editor.records.canonical()]) {
      for (const kept of [
        '// file',
        '/* gone */',
        '/* last */',
        '{"b":1.0,  "a":12345678901234567890}',
        '"hint": 1e3',
        '{"key":"\\u0041", "type":"Lock"}',
      ]) {
        assert.ok(text.includes(kept), `${kept} is missing from ${text}`);
      }
      assert.match(text, /"hint": 1e3 \/\/ where it is\n/);
      assert.match(text, /\/\/ the gate\s+"gate"/);
      assert.match(text, /\/\* mine \*\/\s+"studio"/);
    }
  });

  it('reports the comments that go with a removed record', () => {
    const records = read('{"format": 1, "entities": {/* why */ "a": {}, "b": {}}}');
    const plan = records.plan({ label: '', edits: [{ table: 'entities', id: 'a', before: {} }] });
    assert.deepEqual(plan.removedComments, ['/* why */']);
  });

  it('treats any id as ordinary, and sorts by code unit', () => {
    const ids = ['10', '9', 'Z', '__proto__', 'constructor'];
    const components = Object.fromEntries(ids.map((id) => [id, { type: 'mesh' }]));
    const editor = new HeadlessEditor('{"format": 1}');
    for (const id of ids.toReversed()) editor.edit(patch(id, { components }));
    assert.deepEqual(
      [...editor.text.matchAll(/^ {4}"(\w+)"/gm)].map(([, id]) => id),
      ids,
    );
    assert.deepEqual(
      Object.keys(read(editor.text).doc.entities.get('__proto__').components).sort(),
      ids,
    );
  });
});

describe('the cost of an edit', () => {
  const start = writeDocument(levelFormat, stressLevel({ size: 129, seed: 1 }, 2000, 3000));

  it('moving one entity changes one line and parses one record, and undo gives the same bytes', () => {
    const editor = new HeadlessEditor(start);
    const [id] = editor.level.entities.sorted()[1500];
    const parsed = editor.records.parsed.recordsParsed;
    editor.edit(patch(id, { position: [1, 2, 3] }));
    assert.equal(editor.records.parsed.recordsParsed - parsed, 1);
    const before = start.split('\n');
    assert.deepEqual(
      editor.text.split('\n').filter((line, i) => line !== before[i]),
      ['      "position": [1, 2, 3],'],
    );
    editor.undo();
    assert.equal(editor.text, start);
  });

  it('replacing the whole text parses only the records that differ', () => {
    const records = read(start);
    const parsed = records.parsed.recordsParsed;
    records.setText(start.replace('"Prop 7"', '"Seven"'));
    assert.equal(records.parsed.recordsParsed - parsed, 1);
  });

  it('stays below the 1,000 ranges at which VS Code slows down', () => {
    const editor = new HeadlessEditor(start);
    const edits = [...editor.level.entities].map(([id, before]) => ({
      table: 'entities',
      id,
      before,
      after: { ...before, name: 'Same' },
    }));
    for (const batch of inBatches(editor.records.plan({ label: '', edits }).edits))
      assert.ok(batch.length < 1000);
    editor.commit({ label: '', edits });
    assert.equal(editor.text.match(/"Same"/g).length, 3000);
  });

  it('leaves no trace of a table or record that is gone', () => {
    const editor = new HeadlessEditor('{\n  "format": 1\n}\n');
    editor.edit((level) => withRootRecord(patch('a', {})(level), 'settings', { name: 'x' }));
    editor.edit((level) => withRootRecord(withEntities(level, [['a', undefined]]), 'settings', {}));
    assert.equal(editor.text, '{\n  "format": 1\n}\n');
  });
});

describe('text that is broken', () => {
  const level = (body) => `{"format": 1,\n${body}}`;
  const cases = [
    ['', /1:1: The file is empty/],
    ['[]', /is a JSON object/],
    [CANONICAL.slice(0, 200), /truncated/],
    [CANONICAL.slice(0, -2), /truncated/],
    [`${CANONICAL}}`, /more text after/],
    [CANONICAL.replace('"Camp",', '"Camp"'), /7:7: A comma is missing/],
    [CANONICAL.replace('    "gate"', '<<<<<<< HEAD\n    "gate"'), /10:1: .*Git conflict markers/],
    [level(`"x": ${'['.repeat(1e6)}`), /nested more than 100/],
    ['{}', /"format" key is missing/],
    ['{"format": "1"}', /must be a whole number/],
    ['{"format": 2, "entities": {"a": 5}}', /format 2.*Update Hillfort/],
    [level('"entities": []'), /"entities" must be an object/],
    [level('"entities": {"a": {}, "a": {}}'), /2:23: "a" appears twice/],
    [level('"entities": {"a": {"name": "x", "name": "y"}}'), /"name" appears twice/],
    [level('"entities": {"a b": {}}'), /"a b" is not a valid id/],
    [
      level('"entities": {"a": {"position": [1, "2", 3]}}'),
      /2:36: Item 2 of "position" must be a number.*Remove the quotes/,
    ],
    [level('"entities": {"a": {"position": [1,5, 2, 3]}}'), /must have 3 values, not 4.*point/],
    [level('"entities": {"a": {"position": [1e999, 2, 3]}}'), /must be a number/],
    [level('"terrain": {"width": 4098, "depth": 2}'), /"width" must be at most 4097/],
    [level('"heights": {"0_0": "AAAA"}'), /chunk is damaged/],
    [level('"doodads": {"0_0": [["pine", 1, 2]]}'), /must have 4 to 9 values/],
  ];
  for (const [text, message] of cases) {
    it(`is explained: ${message.source}`, () =>
      assert.throws(() => read(text).assertSound(), message));
  }

  it('keeps the last good state, refuses edits, and recovers', () => {
    const editor = new HeadlessEditor(CANONICAL);
    const good = editor.level;
    editor.type([{ offset: CANONICAL.indexOf('"Camp"'), length: 1, text: '' }]);
    assert.equal(editor.level, good);
    assert.throws(() => editor.edit(patch('camp', { name: 'x' })), /6:/);
    editor.type([{ offset: CANONICAL.indexOf('"Camp"'), length: 0, text: '"Base ' }]);
    assert.equal(editor.level.entities.get('camp').name, 'Base Camp');
  });
});
