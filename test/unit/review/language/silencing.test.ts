import assert from 'node:assert/strict';
import { applyTextEdits } from '../../../../src/core/base/text';
import { levelFormat } from '../../../../src/core/model/level/level';
import { diffDocs } from '../../../../src/core/records/change';
import { readRecordText } from '../../../../src/core/records/validate';
import { openSource } from '../../../../src/core/review/language/openSource';
import { entity } from './caseFiles';
import { CASES } from './ruleCases';
import { LEVEL, pretty, problemsOf, projectContextWith, START } from './support';

const levelText = (records) => `{
  "format": 1,
  "entities": {
    "start": ${JSON.stringify(START)},
    ${records}
  }
}\n`;

describe('severities in hillfort.json', () => {
  it('raise, lower and turn off a rule', async () => {
    const text = levelText('"a": {"parent": "gone"},\n"b": {"object": "gone"}');
    const severities = async (rules) => {
      const context = await projectContextWith({ 'hillfort.json': pretty({ rules }) });
      return (await problemsOf(openSource(LEVEL, text), context)).map(({ severity }) => severity);
    };
    assert.deepEqual(await severities({ 'missing-reference': true }), ['error', 'warning']);
    const swapped = { 'missing-reference': 'warning', 'missing-definition': 'error' };
    assert.deepEqual(await severities(swapped), ['warning', 'error']);
    assert.deepEqual(await severities({ 'missing-reference': 'off' }), ['warning']);
  });
});

describe('a hillfort-ignore comment', () => {
  let context;
  before(async () => (context = await projectContextWith({ [LEVEL]: entity({})[1] })));
  const check = (text, file = LEVEL) => problemsOf(openSource(file, text), context, file);
  const tokens = async (text) => (await check(text)).map(({ token }) => token);

  it('silences its rule on the value that it belongs to, and nowhere else', async () => {
    const other = '"z": {"zz": 1}';
    for (const [records, left] of [
      ['// hillfort-ignore unknown-key: for the old tool\n"a": {"xx": 1, "yy": 1},', []],
      ['"a": {"xx": 1, "yy": 1}, // hillfort-ignore off-map, unknown-key', []],
      ['"a": { // hillfort-ignore unknown-key\n"xx": 1, "yy": 1},', []],
      ['"a": {\n/* hillfort-ignore unknown-key */\n"xx": 1,\n"yy": 1},', ['"yy"']],
      ['"a": {\n"xx": 1, // hillfort-ignore unknown-key\n"yy": 1},', ['"yy"']],
      ['// hillfort-ignore unknown\n"a": {"xx": 1},', ['"xx"']],
      ['// Do not hillfort-ignore unknown-key\n"a": {"xx": 1},', ['"xx"']],
      ['"a": {"name": "// hillfort-ignore unknown-key", "xx": 1},', ['"xx"']],
    ])
      assert.deepEqual(await tokens(levelText(`${records}\n${other}`)), [...left, '"zz"'], records);
    assert.deepEqual(await tokens(`// hillfort-ignore unknown-key\n${levelText(other)}`), []);
    assert.deepEqual(await tokens(levelText('// hillfort-ignore schema\n"a": {"name": 1}')), ['1']);
  });

  it('is written by a quick fix for the case of each rule, however the file is laid out', async () => {
    let tried = 0;
    for (const [code, [file, written]] of CASES) {
      for (const text of [
        written,
        written.replaceAll('\n', '\r\n'),
        written.replace(/\n\s*/g, ''),
      ]) {
        const before = await check(text, file);
        const found = before.find((problem) => problem.code === code && problem.ignore);
        if (!found) continue;
        const after = await check(applyTextEdits(text, found.ignore.edits()), file);
        const others = before.filter((problem) => problem.code !== code);
        assert.deepEqual(
          after.map(({ message }) => message),
          others.map(({ message }) => message),
          code,
        );
        tried++;
      }
    }
    assert.ok(tried > 2 * CASES.length);
  });

  it('stays with its value when the record is edited', async () => {
    const text = levelText('"a": {\n      "xx": 1,\n      "yy": 1\n    }');
    const [found] = await check(text);
    const records = readRecordText(levelFormat, applyTextEdits(text, found.ignore.edits()));
    assert.match(records.text, /\{\n {6}\/\/ hillfort-ignore unknown-key\n {6}"xx"/);
    const { doc } = records;
    const moved = { ...doc.entities.get('a'), name: 'A', position: [1, 2, 3] };
    records.apply(diffDocs('Move', doc, { ...doc, entities: doc.entities.set('a', moved) }));
    assert.deepEqual(await tokens(records.text), ['"yy"']);
  });
});
