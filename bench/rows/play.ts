import assert from 'node:assert/strict';
import { runPlaytestFile } from '../../src/node/playtests';
import { race, type Row } from '../measure';

export const rows: Row[] = [
  {
    job: "The sample's winning play-test, with loading",
    beside: 'the same in real time',
    target: { faster: 20 },
    async measure() {
      const play = () => runPlaytestFile('sample/Tests/win.playtest.json');
      const { passed, seconds } = await play();
      assert.ok(passed);
      const [ours] = await race(play, () => undefined);
      return [ours, seconds * 1000];
    },
  },
];
