import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describeStatus } from '../../../src/cli/status/statusLine';
import { namedIfOutOfMemory, OutOfMemory } from '../../../src/core/base/outOfMemory';
import { folderWith, hillfort } from '../../support/files';
import { until } from '../../support/until';

const CLI = resolve('dist/cli.js');
const AS_TERMINAL = 'data:text/javascript,process.stdout.isTTY=process.stderr.isTTY=true';

describe('a long command', () => {
  it('shows its progress on a terminal, and Ctrl+C leaves the folder as it was', async () => {
    const cwd = folderWith();
    hillfort(cwd, 'new', 'a.level.json', '--size', '1025');
    const before = readFileSync(join(cwd, 'a.level.json'), 'utf8');
    const filter = ['filter', 'thermal-erode', 'a.level.json', '--passes', '1000'];
    const child = spawn(process.execPath, ['--import', AS_TERMINAL, CLI, ...filter], { cwd });
    let shown = '';
    child.stderr.on('data', (text) => (shown += text));
    const closed = once(child, 'close');
    await until(() =>
      /\rThermal erosion \[[#-]{20}\] \d+%, \d+ s\. Ctrl\+C cancels\./.test(shown),
    ).finally(() => child.kill('SIGINT'));
    assert.deepEqual(await closed, [null, 'SIGINT']);
    assert.deepEqual(readdirSync(cwd), ['a.level.json']);
    assert.equal(readFileSync(join(cwd, 'a.level.json'), 'utf8'), before);
  });

  it('prints no progress into a pipe', () => {
    assert.deepEqual(hillfort(folderWith(), 'new', 'a.level.json', '--template', 'island'), {
      status: 0,
      stdout: 'Created a.level.json\n',
      stderr: '',
    });
  });

  it('is quiet for a second, and then keeps to one line of plain characters', () => {
    const status = {
      job: 1,
      doing: 'Baking \x1b城'.repeat(9),
      percent: 50,
      started: 0,
      columns: 60,
    };
    assert.equal(describeStatus(status, 999), '');
    assert.equal(
      describeStatus(status, 2500),
      'Baking ??B [##########----------] 50%, 2 s. Ctrl+C cancels.',
    );
    assert.equal(describeStatus({ ...status, columns: 10 }, 2500).length, 9);
  });
});

describe('running out of WebAssembly memory', () => {
  it('is a named error on the command line', () => {
    const args = ['--wasm-max-mem-pages=30', CLI, 'play', 'sample/Tests/gate.playtest.json'];
    const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
    assert.equal(status, 1);
    assert.match(stderr, /^Out of WebAssembly memory\. /m);
    assert.doesNotMatch(stderr, /^\s+at /m);
  });

  it('is told from other errors', () => {
    const refused = new RangeError(
      'WebAssembly.Instance(): Out of memory: Cannot allocate Wasm memory',
    );
    for (const error of [refused, new WebAssembly.RuntimeError('unreachable')])
      assert.ok(namedIfOutOfMemory(error) instanceof OutOfMemory);
    for (const error of [new RangeError('Invalid array length'), new Error('out of memory')])
      assert.equal(namedIfOutOfMemory(error), error);
  });
});
