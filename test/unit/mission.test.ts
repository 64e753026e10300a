import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { openLevel } from '../../src/api/edit/openLevel';
import { folderWith, hillfort } from '../support/files';

function run(...args) {
  const { status, stdout, stderr } = hillfort('mission', '--trust', ...args);
  assert.equal(status, 0, `hillfort ${args.join(' ')}\n${stdout}${stderr}`);
  return stdout + stderr;
}

describe('the sample mission', () => {
  it('has no errors or warnings, and is canonical', () => {
    assert.match(run('check', '--strict', '.'), /0 errors, 0 warnings/);
    run('fmt', '--check', '.');
  });

  it('is won, lost and locked as its play-tests say', () => {
    assert.match(run('play', 'Tests'), /3 passed and 0 failed/);
  });

  it('has generated types that are up to date', () => {
    run('types', '-o', 'Tools/gameTypes.ts', '--check');
  });

  it('has the same starter assets as a new project gets', () => {
    const copies = ['Doodads', 'Objects', 'Scripts/starter']
      .flatMap((folder) =>
        readdirSync(join('mission', folder), { recursive: true }).map((name) => join(folder, name)),
      )
      .filter(
        (path) => existsSync(join('sample', path)) && statSync(join('sample', path)).isFile(),
      );
    const differs = (path) =>
      !readFileSync(join('mission', path)).equals(readFileSync(join('sample', path)));
    assert.ok(copies.length > 50);
    assert.deepEqual(copies.filter(differs), [], 'Copy these from sample/ to mission/.');
  });

  it('has a plug-in that finds a line which is gone too soon', async () => {
    const folder = folderWith();
    cpSync('mission', folder, { recursive: true });
    const level = await openLevel(join(folder, 'Prefabs/inn.level.json'), { trust: true });
    const lines = [{ text: 'Hello.' }, { text: 'Hm. '.repeat(20) }];
    level.add({ object: 'people/villager', components: { dialogue: { lines } } }, 'host');
    assert.deepEqual(
      (await level.check()).map(({ code, message }) => `${code}: ${message}`),
      ['hurried-line: This line is shown for 4 s, and takes 6 s to read.'],
    );
  });
});
