import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { runPlaytestFile } from '../../../../src/node/playtests';
import { hillfort, missionWith } from '../../../support/files';

const YARD = 'Levels/yard.level.json';
const TEST = 'Tests/mission.playtest.json';
const verdictIn = (folder) => runPlaytestFile(`${folder}/${TEST}`);

/** The mission, with four walls round the key on the roof. */
function withKeyWalledOff() {
  const yard = JSON.parse(readFileSync(`test/mission/${YARD}`, 'utf8'));
  const [x, y, z] = yard.entities.key.position;
  for (const [index, [east, south]] of [
    [2, 0],
    [-2, 0],
    [0, 2],
    [0, -2],
  ].entries()) {
    const size = east ? [0.4, 4, 4.4] : [4.4, 4, 0.4];
    yard.entities[`cage${index}`] = {
      position: [x + east, y, z + south],
      components: { solid: { type: 'solid', size } },
    };
  }
  return missionWith({ [YARD]: JSON.stringify(yard) });
}

describe('the mission of two levels', () => {
  it('has no findings, and is played to its end without a window', async () => {
    const folder = missionWith();
    assert.match(hillfort(folder, 'check', '.').stdout, /^\d+ files: 0 errors, 0 warnings/);
    const { passed, message } = await verdictIn(folder);
    assert.ok(passed, message);
  });

  it('fails for a player who runs past the lookout', async () => {
    const { level, steps } = JSON.parse(readFileSync(`test/mission/${TEST}`, 'utf8'));
    const hasty = { level, steps: steps.with(0, { ...steps[0], run: true }) };
    assert.match(
      (await verdictIn(missionWith({ [TEST]: JSON.stringify(hasty) }))).message,
      /"lookout"/,
    );
  });

  it('is warned of, and fails, when the key is walled off', async () => {
    const folder = withKeyWalledOff();
    assert.match(hillfort(folder, 'check', '.').stdout, /warning: .*Key.*\[unreachable-entity\]/);
    assert.match((await verdictIn(folder)).message, /to reach "key", but there is no way there/);
  });
});
