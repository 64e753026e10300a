import assert from 'node:assert/strict';
import { folderWith, hillfort } from '../../../support/files';
import { LEVEL, pretty, PROJECT, START } from './support';

const level = (entities) => pretty({ format: 1, entities: { start: START, ...entities } });
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

describe('hillfort check', () => {
  it('checks every kind of file, one line for each problem', () => {
    const folder = folderWith({
      ...PROJECT,
      [LEVEL]: level({ a: { parent: 'two\nlines' } }),
      'Doodads/oak/editor.xml': utf16("<editor>\n  <cone height='tall' />\n</editor>"),
      'Generators/a.generator.json': '{"format": 1, "nodes": {"n": {}}}',
      'Tests/a.playtest.json': '{"level": "camp"}',
      'Tools/engine.xml': '<not-ours>',
    });
    const { status, stdout } = hillfort(folder, 'check', '.');
    assert.equal(status, 1);
    assert.deepEqual(stdout.trimEnd().split('\n'), [
      './Doodads/oak/editor.xml:2:17: error: "height" must be a number, not the text "tall". [schema]',
      './Generators/a.generator.json:1:25: error: "n" has no "type". [schema]',
      './Levels/camp.level.json:12:17: error: There is no entity "two\\nlines". [missing-reference]',
      './Tests/a.playtest.json:1:1: error: The play-test has no "steps". [schema]',
      '9 files: 4 errors, 0 warnings',
    ]);
  });

  it("reports a project's broken files along with its level", () => {
    const folder = folderWith({ [LEVEL]: level({}), 'hillfort.json': '{"folders": 5}' });
    const { status, stdout } = hillfort(folder, 'check', LEVEL, '--json');
    assert.equal(status, 1);
    const { message, ...problem } = JSON.parse(stdout).problems[0];
    assert.match(message, /"folders" must be an object/);
    assert.deepEqual(problem, {
      file: 'hillfort.json',
      line: 1,
      column: 13,
      endLine: 1,
      endColumn: 14,
      severity: 'error',
      code: 'schema',
      fixes: [],
    });
  });

  it('passes a lone level whose doodads, Objects and scripts are missing', () => {
    const text = level({
      a: {
        object: 'gate',
        components: { run: { type: 'script', script: 'gate' }, lock: { type: 'Lock' } },
      },
    });
    const { status, stdout } = hillfort(
      folderWith({ 'a.level.json': text }),
      'check',
      'a.level.json',
    );
    assert.equal(status, 0);
    assert.match(stdout, /0 errors, 3 warnings/);
  });

  it('caps the list, unless asked for all', () => {
    const folder = folderWith({
      [LEVEL]: level(
        Object.fromEntries(Array.from({ length: 700 }, (_, index) => [index, { name: 1 }])),
      ),
    });
    assert.match(
      hillfort(folder, 'check', LEVEL).stdout,
      /200 more problems are not listed.*\n1 file: 700 errors/,
    );
    assert.equal(
      JSON.parse(hillfort(folder, 'check', LEVEL, '--all', '--json').stdout).problems.length,
      700,
    );
  });
});
