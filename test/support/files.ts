import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { corePath } from '../../src/node/disk';

// Natively, which spells out a short Windows name such as RUNNER~1 as the product does.
const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), 'hillfort-test-')));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
// No test reads or fills the user's own cache.
process.env.HILLFORT_CACHE = join(scratch, 'cache');

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** A new folder holding the given files, by relative path. It is removed when the tests end. */
export const folderWith = (files = {}, name = 'project') => {
  const folder = join(mkdtempSync(join(scratch, 'case-')), name);
  mkdirSync(folder);
  return writeFiles(corePath(folder), files);
};

/** A copy of the sample project, with the given files added. */
export function sampleWith(files = {}) {
  const folder = folderWith();
  cpSync('sample', folder, { recursive: true });
  return writeFiles(folder, files);
}

/** The mission in test/mission, with the starter assets. */
export function missionWith(files = {}) {
  const folder = folderWith();
  for (const part of ['Objects', 'Scripts/starter'])
    cpSync(join('sample', part), join(folder, part), { recursive: true });
  cpSync('test/mission', folder, { recursive: true });
  return writeFiles(folder, files);
}

/** The path of an outside file, which is read in place. */
export const fixture = (path) => join(process.env.HILLFORT_FIXTURES, path);

/** `describe` for tests that need the outside files. */
export const describeWithFixtures = (title, body) =>
  process.env.HILLFORT_FIXTURES
    ? describe(title, body)
    : describe(title, () => it('needs HILLFORT_FIXTURES'));

/** Runs the built command line in a folder. */
export function hillfort(cwd, ...args) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [resolve('dist/cli.js'), ...args],
    { cwd, encoding: 'utf8', maxBuffer: 1e9 },
  );
  return { status, stdout, stderr };
}
