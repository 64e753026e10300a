import assert from 'node:assert/strict';
import { checkFiles } from '../../../src/cli/checkFiles';
import { builtInRegistry } from '../../../src/core/base/registry';
import { runPlaytestFile } from '../../../src/node/playtests';
import { describeWithFixtures, fixture } from '../../support/files';

describeWithFixtures('Cases of navigation', () => {
  it('play-guard-through-hut: the guard never gets inside', async () => {
    const { message } = await runPlaytestFile(
      fixture('cases/play-guard-through-hut/Tests/inside.playtest.json'),
    );
    assert.match(
      message,
      /^Expected "g" within 0\.1 m of "hut", but after 10 s it was 7\.\d m away, at \(27\./,
    );
  });

  it('play-patrol-upstairs: check warns of the node on the upper floor', async () => {
    const file = fixture('cases/play-patrol-upstairs/Levels/upstairs.level.json');
    const [{ problems }] = await checkFiles([file], Infinity, builtInRegistry, { slowRules: true });
    assert.deepEqual(
      problems.map(({ severity, message }) => [severity, message]),
      [['warning', 'guard cannot reach the patrol node "b", and gets no nearer than 4 m.']],
    );
  });
});
