import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hillfort, sampleWith } from '../../support/files';

describe('the sample game', () => {
  it('can be won and lost', () => {
    const { status, stdout } = hillfort('sample', 'play', 'Tests');
    assert.match(stdout, /3 passed and 0 failed/);
    assert.equal(status, 0);
  });

  it('fails its play-tests without the trigger', () => {
    const folder = sampleWith();
    const file = join(folder, 'Levels/outpost.level.json');
    const level = JSON.parse(readFileSync(file, 'utf8'));
    delete level.entities.plate;
    writeFileSync(file, JSON.stringify(level));
    const { status, stdout } = hillfort(folder, 'play', 'Tests');
    assert.match(
      stdout,
      /Expected the event "openGate", but after 5 s no event had been sent[^]*0 passed and 3 failed/,
    );
    assert.equal(status, 1);
  });
});
