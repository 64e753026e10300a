import assert from 'node:assert/strict';
import { readFileSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, hillfort } from '../../support/files';

const FILE = 'a.level.json';

describe('the command line', () => {
  it('creates a level that checks, is canonical and is never overwritten', () => {
    const folder = folderWith();
    assert.equal(hillfort(folder, 'new', `Levels/${FILE}`, '--size', '33').status, 0);
    assert.equal(hillfort(folder, 'check', '.').status, 0);
    assert.equal(hillfort(folder, 'fmt', '--check', '.').status, 0);
    assert.match(hillfort(folder, 'new', `Levels/${FILE}`).stderr, /exists already/);
    assert.equal(
      JSON.parse(hillfort(folder, 'info', `Levels/${FILE}`, '--json').stdout).terrain.width,
      33,
    );
  });

  it('keeps the sample free of errors and canonical', () => {
    assert.equal(hillfort('.', 'check', 'sample').status, 0);
    assert.equal(hillfort('.', 'fmt', '--check', 'sample').status, 0);
  });

  it('formats, but not under --check', () => {
    const folder = folderWith({ [FILE]: '{"entities":{"a":{"scale":[1,1,1]}},"format":1}' });
    assert.equal(hillfort(folder, 'fmt', '--check', FILE).status, 1);
    assert.equal(hillfort(folder, 'fmt', FILE).status, 0);
    assert.equal(
      readFileSync(join(folder, FILE), 'utf8'),
      '{\n  "format": 1,\n  "entities": {\n    "a": {}\n  }\n}\n',
    );
  });

  it('exits with 2 on wrong usage', () => {
    for (const args of [
      ['nonsense'],
      ['new'],
      ['new', FILE, '--size', '5000'],
      ['import', 'a.png', '-o', FILE, '--height-range', '5,1'],
    ]) {
      assert.equal(hillfort(folderWith(), ...args).status, 2, args.join(' '));
    }
  });

  it('takes no script for a level', () => {
    const folder = folderWith({ 'a.script.json': '{"format": 1}' });
    for (const args of [
      ['info', 'a.script.json'],
      ['bake', 'a.script.json'],
      ['new', 'b.script.json'],
    ]) {
      const { status, stderr } = hillfort(folder, ...args);
      assert.equal(status, 1);
      assert.match(stderr, /\.script\.json: .*a level is needed/);
    }
  });

  it('names a cycle of parents', () => {
    const folder = folderWith({
      [FILE]: '{"format": 1, "entities": {"a": {"parent": "b"}, "b": {"parent": "a"}}}',
    });
    const { status, stderr } = hillfort(folder, 'info', FILE);
    assert.equal(status, 1);
    assert.match(stderr, /a\.level\.json:1:\d+: .*cycle/);
  });

  const bad = {
    empty: ['', /empty/],
    truncated: ['{"format": 1, "entities": {"a": {"na', /truncated/],
    'wrongly typed': ['{"format": 1, "entities": {"a": {"name": 5}}}', /"name" must be text/],
    'too deep': [
      `{"format": 1, "x": ${'['.repeat(500)}${']'.repeat(500)}}`,
      /nested more than 100/,
    ],
    'too large': ['{}', /too large/, 257e6],
  };
  for (const [name, [text, cause, size]] of Object.entries(bad)) {
    it(`names the cause when a file is ${name}, and leaves it alone`, () => {
      const folder = folderWith({ [FILE]: text });
      if (size) truncateSync(join(folder, FILE), size);
      const before = statSync(join(folder, FILE));
      for (const command of ['info', 'check', 'fmt']) {
        const { status, stdout, stderr } = hillfort(folder, command, FILE);
        assert.equal(status, 1);
        assert.match(stdout + stderr, new RegExp(`a\\.level\\.json.*${cause.source}`));
        assert.doesNotMatch(stderr, /\n\s+at /);
      }
      const { ino, mtimeMs } = statSync(join(folder, FILE));
      assert.deepEqual([ino, mtimeMs], [before.ino, before.mtimeMs]);
    });
  }
});
