import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkFiles } from '../../../src/cli/checkFiles';
import { builtInRegistry } from '../../../src/core/base/registry';
import { DiskTileCache } from '../../../src/node/tileCache';
import { folderWith, hillfort } from '../../support/files';
import { block, startAt, yard } from '../../support/navigation';

const WALLED_IN = {
  start: startAt([3, 0, 10]),
  key: { name: 'Key', position: [21, 0, 10], components: { t: { type: 'trigger' } } },
  ...yard([21, 10]),
};
const projectOf = (entities) =>
  folderWith({ 'hillfort.json': '{}', 'a.level.json': JSON.stringify({ format: 1, terrain: { width: 31, depth: 17 }, entities }) });

/** Checks as a new process would, and counts the tiles that had to be built. */
async function check(folder, entities = WALLED_IN) {
  const disk = new DiskTileCache(folder);
  let built = 0;
  const tileCache = {
    getOrBuild: (input, build) => disk.getOrBuild(input, () => (built++, build())),
  };
  const file = join(projectOf(entities), 'a.level.json');
  const options = { slowRules: true, tileCache };
  const [{ problems }] = await checkFiles([file], Infinity, builtInRegistry, options);
  const unreachable = problems.filter(({ code }) => code === 'unreachable-entity');
  return { built, messages: unreachable.map(({ message }) => message) };
}

describe('The navigation tiles of a check', () => {
  let folder, first;
  const files = () => readdirSync(folder).map((name) => join(folder, name));
  beforeEach(async () => (first = await check((folder = folderWith()))));

  it('are built once, and after an edit only where it was', async () => {
    assert.match(first.messages.join(), /cannot reach Key/);
    assert.ok(first.built >= 2);
    assert.deepEqual(await check(folder), { ...first, built: 0 });
    const crate = block([10, 0, 5], [1, 1, 1]);
    assert.deepEqual(await check(folder, { ...WALLED_IN, crate }), { ...first, built: 1 });
    assert.deepEqual((await check(folder, { ...WALLED_IN, ...yard([21, 10], 3, 2) })).messages, []);
  });

  it('are built again if a file is empty, cut short, altered or another tile’s', async () => {
    const whole = files().map((file) => readFileSync(file));
    const damages = [
      () => '',
      (bytes) => bytes.subarray(0, -9),
      (bytes) => bytes.with(bytes.length >> 1, ~bytes[bytes.length >> 1]),
      (_, at) => whole.at(at - 1),
    ];
    for (const damage of damages) {
      files().forEach((file, at) => writeFileSync(file, damage(whole[at], at)));
      assert.deepEqual(await check(folder), first);
    }
    assert.equal((await check(folder)).built, 0);
  });

  it('need no cache that can be written', async () =>
    assert.deepEqual(await check(join(files()[0], 'under a file')), first));

  it('are removed after a month, and nothing else is', async () => {
    const [notes, stale] = ['notes.txt', `${'0'.repeat(64)}.tile`].map((name) => join(folder, name));
    const kept = [...files(), notes];
    for (const file of [notes, stale]) {
      writeFileSync(file, '');
      utimesSync(file, 0, 0);
    }
    await check(folder, { ...WALLED_IN, crate: block([10, 0, 5], [1, 1, 1]) });
    assert.deepEqual([...kept, stale].filter(existsSync), kept);
  });

  it('are kept by the command line outside the project', () => {
    const project = projectOf(WALLED_IN);
    assert.match(hillfort(project, 'check', '.').stdout, /cannot reach Key/);
    assert.deepEqual(readdirSync(project).sort(), ['a.level.json', 'hillfort.json']);
    const kept = readdirSync(join(process.env.HILLFORT_CACHE, 'navigation'));
    assert.ok(readdirSync(folder).every((name) => kept.includes(name)));
  });
});
