import assert from 'node:assert/strict';
import { signal } from '@preact/signals';
import { filters } from '../../../../src/core/registry/filters';
import { emptyCatalog } from '../../../../src/core/model/catalog/catalog';
import { scramble } from '../../../../src/core/base/random';
import { FilterSession } from '../../../../webview/level/terrain/filters/filterSession';
import { until } from '../../../support/until';
import { builtInRegistry } from '../../../../src/core/base/registry';
import { hills, shaped } from './support';

/** A session whose runs end only when the test says so. */
function open(id = 'smooth', params = {}, start = hills()) {
  const [runs, commits, warnings, level] = [[], [], [], signal(start)];
  const session = new FilterSession(filters(builtInRegistry).get(id), params, {
    level,
    constraint: signal({}),
    catalog: signal(emptyCatalog),
    commit: (result) => commits.push(result),
    warn: (message) => warnings.push(message),
    runner: {
      run: (from, job, _, signal) =>
        new Promise((resolve, reject) => runs.push({ from, job, signal, resolve, reject })),
      dispose() {},
    },
  });
  const reaches = (phase) => until(() => session.status.value.phase === phase);
  return {
    session,
    level,
    runs,
    commits,
    warnings,
    reaches,
    run: (index) => until(() => runs[index]),
  };
}

describe('an open filter', () => {
  it('applies the very level that it previews', async () => {
    const { session, run, reaches, commits } = open();
    const result = hills(2);
    (await run(0)).resolve({ level: result, bytes: 1 });
    await reaches('ready');
    assert.equal(session.preview.value, result);
    session.apply();
    assert.equal(commits[0], result);
  });

  it('drops a pending Apply when the level is undone meanwhile, and runs on the new one', async () => {
    const { session, level, run, reaches, commits, warnings } = open();
    const stale = await run(0);
    session.apply();
    level.value = hills(3);
    stale.resolve({ level: hills(2), bytes: 1 });
    const fresh = await run(1);
    assert.ok(stale.signal.aborted && fresh.from === level.value);
    assert.equal(session.preview.value, undefined);
    fresh.resolve({ level: hills(4), bytes: 1 });
    await reaches('ready');
    assert.deepEqual(commits, []);
    assert.match(warnings[0], /not applied/);
  });

  it('commits nothing after a crash or Cancel', async () => {
    const { session, run, reaches, commits } = open();
    session.apply();
    (await run(0)).reject(new Error('It crashed.'));
    await reaches('failed');
    session.apply();
    session.runAgain();
    const second = await run(1);
    session.apply();
    session.dispose();
    await second.resolve({ level: hills(2), bytes: 1 });
    assert.ok(second.signal.aborted);
    assert.deepEqual(commits, []);
  });

  it('refuses a result past the size limit: a resize before running, any other after', async () => {
    const noisy = shaped((x, z) => scramble(x * 999 + z) % 50_000, 64);
    const resize = open('resize', { mode: 'resample', width: 4097 }, noisy);
    await resize.reaches('blocked');
    assert.deepEqual(
      [resize.runs.length, resize.session.status.value.smaller.offer],
      [0, '2049×2049'],
    );

    const { session, run, reaches, commits } = open();
    session.apply();
    (await run(0)).resolve({ level: hills(2), bytes: 49e6 });
    await reaches('blocked');
    assert.match(session.status.value.message, /49 MB.*48 MB/);
    assert.deepEqual(commits, []);
  });
});
