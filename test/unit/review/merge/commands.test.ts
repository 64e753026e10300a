import assert from 'node:assert/strict';
import { cpSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, hillfort, writeFiles } from '../../../support/files';
import { Repository } from '../../../support/review/git';
import {
  camp,
  doodad,
  inTurn,
  paint,
  plant,
  raise,
  setEntity,
  square,
  textOf,
} from '../../../support/review/levels';

const FILE = 'Levels/my camp.level.json';
const version = (edit = (level) => level, size = 65) => ({ [FILE]: textOf(edit(camp(size))) });
const read = (folder, file) => readFileSync(join(folder, file), 'utf8');
const [move, rename] = [
  setEntity('gate', { position: [33.2, 0, 20] }),
  setEntity('gate', { name: 'Gate' }),
];

describe('hillfort diff and merge', () => {
  const files = () =>
    folderWith({
      base: textOf(camp()),
      moved: textOf(move(camp())),
      elsewhere: textOf(setEntity('gate', { position: [0, 0, 1] })(camp())),
      reformatted: `\ufeff// A note\r\n${JSON.stringify(JSON.parse(textOf(camp())), undefined, '\t')}`,
      broken: '{"format": 1,\n"entities": [',
    });

  it('prints changes as words or as data, and none for formatting', () => {
    const folder = files();
    assert.equal(hillfort(folder, 'diff', 'base', 'moved').stdout, '~ North gate moved 3.2 m\n');
    const [change] = JSON.parse(hillfort(folder, 'diff', 'base', 'moved', '--json').stdout).changes;
    assert.deepEqual([change.verb, change.ids, change.facts.distance], ['changed', ['gate'], 3.2]);
    assert.equal(hillfort(folder, 'diff', 'base', 'reformatted').stdout, 'No changes.\n');
  });

  it('fails on a conflict, which it names and writes', () => {
    const folder = files();
    const { status, stderr } = hillfort(folder, 'merge', 'base', 'moved', 'elsewhere');
    assert.equal(status, 1);
    assert.match(stderr, /1 conflict\..*\n {2}North gate: position\n.*33\.2.*\n.*\(0, 0, 1\)/);
    assert.equal(Object.keys(JSON.parse(read(folder, 'moved')).conflicts).length, 1);
  });

  it('lists conflicts by number, and resolves one or all', () => {
    const side = (name, x) => textOf(setEntity('gate', { name, position: [x, 0, 0] })(camp()));
    const folder = folderWith({ base: textOf(camp()), ours: side('A', 1), theirs: side('B', 2) });
    hillfort(folder, 'merge', 'base', 'ours', 'theirs');
    const resolve = (...words) => hillfort(folder, 'resolve', 'ours', ...words);
    assert.match(resolve().stdout, /^ours: 2 conflicts\.\n1\. A: name\n.*\n.*\n2\. A: position/);
    assert.match(resolve('3', '--ours').stderr, /^ours: There is no conflict 3/);
    assert.deepEqual([resolve('2', '--theirs').status, resolve('--ours').status], [1, 0]);
    assert.equal(read(folder, 'ours'), side('A', 2));
  });

  it('leaves ours alone when a version is broken', () => {
    const folder = files();
    const { status, stderr } = hillfort(folder, 'merge', 'base', 'moved', 'broken');
    assert.deepEqual([status, read(folder, 'moved')], [1, textOf(move(camp()))]);
    assert.match(stderr, /^broken:2:/);
  });
});

describe('hillfort git-setup', () => {
  it('adds to the files that are there, once', () => {
    const repository = new Repository({
      '.gitignore': 'build\r\n*.log',
      '.gitattributes': '*.png binary\n',
    });
    const state = () =>
      ['.gitignore', '.gitattributes', '.git/config'].map((file) => read(repository.folder, file));
    assert.equal(repository.setUp().status, 0);
    const first = state();
    assert.equal(first[0], 'build\r\n*.log\r\n*.level.bin\r\n');
    assert.match(first[1], /^\*\.png binary\n\*\.level\.json merge=hillfort diff=hillfort\n/);
    assert.equal(repository.setUp().stdout, 'Git was set up already.\n');
    assert.deepEqual(state(), first);
  });

  it('says when there is no repository', () => {
    const { status, stderr } = hillfort(folderWith({ '.git': 'gitdir: nowhere' }), 'git-setup');
    assert.equal(status, 1);
    assert.match(stderr, /not in a Git repository/);
  });

  it('goes on working when that copy of Hillfort is gone and the repository has moved', () => {
    const installed = folderWith({ 'package.json': '{"type": "module"}' }, "designer's extension");
    cpSync('dist', installed, { recursive: true, filter: (path) => !/webview|starter/.test(path) });
    const repository = new Repository(version());
    assert.equal(repository.setUp(join(installed, 'cli.js')).status, 0);
    repository.commit({});
    rmSync(installed, { recursive: true });
    renameSync(repository.folder, (repository.folder += ' 2'));

    assert.equal(repository.merge(version(move), version(rename)).status, 0);
    assert.equal(read(repository.folder, FILE), version(inTurn(move, rename))[FILE]);
  });

  it('makes git diff readable, and falls back on lines for a broken file', () => {
    const repository = new Repository(version());
    repository.setUp();
    writeFiles(repository.folder, version(move));
    assert.equal(
      repository.must('diff'),
      `diff --hillfort a/${FILE} b/${FILE}\n~ North gate moved 3.2 m\n`,
    );
    writeFiles(repository.folder, { [FILE]: version()[FILE].replace('"Well"', 'Well') });
    assert.match(repository.must('diff'), /^\+ +"name": Well,$/m);
  });

  it('leaves conflict markers when a side cannot be read', () => {
    const repository = new Repository(version());
    repository.setUp();
    repository.commit({});
    assert.equal(
      repository.merge(version(rename), { [FILE]: version()[FILE].replace('"North gate"', 'Oops') })
        .status,
      1,
    );
    assert.match(read(repository.folder, FILE), /<{7} ours\n.*"Gate",\n={7}\n.*Oops/);
  });
});

describe('Git without the driver', () => {
  it('merges sculpting and painting in distant areas', () => {
    const work = (at) =>
      inTurn(
        raise(square(at, at, 40), 3),
        paint(square(at, at, 40), 200),
        plant(doodad(at, at), doodad(at + 35, at)),
      );
    const repository = new Repository(version(undefined, 257));
    assert.equal(repository.merge(version(work(10), 257), version(work(180), 257)).status, 0);
    assert.equal(read(repository.folder, FILE), version(inTurn(work(10), work(180)), 257)[FILE]);
  });
});
