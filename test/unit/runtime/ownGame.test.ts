import assert from 'node:assert/strict';
import { text } from 'node:stream/consumers';
import { openProject } from '../../../src/core/io/project/project';
import { disk } from '../../../src/node/disk';
import { launchOwnGame } from '../../../src/node/ownGame';
import { folderWith } from '../../support/files';

const level = { file: 'Levels/a b; $HOME.level.json', text: 'unsaved' };
const GAME = 'console.log(process.argv[2], require("fs").readFileSync(process.argv[3], "utf8"))';
const projectWith = (config) =>
  openProject(disk, folderWith({ 'hillfort.json': JSON.stringify(config), 'game.cjs': GAME }));

describe("a team's own game", () => {
  const config = { game: { command: [process.execPath, 'game.cjs', '$HOME *'] } };

  it('gets a snapshot of the unsaved level, and its arguments as they are written', async () => {
    assert.equal(
      await text((await launchOwnGame(await projectWith(config), level, true)).stdout),
      '$HOME * unsaved\n',
    );
  });

  it('gets the live link and a start in its environment, and neither when there is none', async () => {
    const code =
      'console.log(process.env.HILLFORT_LINK, process.env.HILLFORT_START, process.argv.length)';
    const project = await projectWith({ game: { command: [process.execPath, '-e', code] } });
    const printed = async (link) => text((await launchOwnGame(project, level, true, link)).stdout);
    assert.equal(
      await printed({ url: 'ws://127.0.0.1:1/t', start: [1, 2.5, -3] }),
      'ws://127.0.0.1:1/t 1 2.5 -3 2\n',
    );
    assert.equal(await printed(undefined), 'undefined undefined 2\n');
  });

  it('does not run in a workspace that is not trusted', async () => {
    await assert.rejects(launchOwnGame(await projectWith(config), level, false), /trusted/);
  });

  it('says what is wrong when there is none, or it cannot start', async () => {
    await assert.rejects(
      launchOwnGame(await projectWith({}), level, true),
      /hillfort\.json: There is no game/,
    );
    await assert.rejects(
      launchOwnGame(await projectWith({ game: { command: ['./absent'] } }), level, true),
      /could not be started/,
    );
  });
});
