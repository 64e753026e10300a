import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { openProject } from '../../src/core/io/project/project';
import { loadScripts } from '../../src/core/io/project/loadScripts';
import { levelFormat } from '../../src/core/model/level/level';
import { readRecordText } from '../../src/core/records/validate';
import { disk } from '../../src/node/disk';
import { Game, STEP } from '../../src/runtime/play';
import { race, type Row } from '../measure';

/** Each guard has a square of this side to itself, in metres. */
const PLOT = 12;
const TICKS = 60;

/** Starter sentries on routes of their own, round a player whom the nearest of them chase. */
async function garrison(count: number): Promise<Game> {
  const { catalog, files } = await openProject(disk, resolve('sample'));
  const side = Math.ceil(Math.sqrt(count));
  const entities: Record<string, object> = {
    start: { position: [4, 0, -6], components: { start: { type: 'playerStart', health: 1e9 } } },
  };
  const graphNodes: Record<string, object> = {};
  for (let n = 0; n < count; n++) {
    const [x, z] = [n % side, Math.floor(n / side)].map((at) => (at - (side >> 1)) * PLOT);
    graphNodes[`a${n}`] = { kind: 'patrol', position: [x, 0, z - 8], next: [`b${n}`] };
    graphNodes[`b${n}`] = { kind: 'patrol', position: [x + 6, 0, z], next: [`a${n}`] };
    const components = { patrol: { start: `a${n}` } };
    entities[`guard${n}`] = { object: 'sentry', position: [x, 0, z], components };
  }
  const text = JSON.stringify({ format: 1, entities, graphNodes });
  const level = readRecordText(levelFormat, text).assertSound().doc;
  return Game.start({ level, catalog, scripts: await loadScripts(files, catalog) });
}

const playOn = (game: Game) => (): void => {
  for (let tick = 0; tick < TICKS; tick++) game.tick();
};

function finish(game: Game): void {
  assert.ok(!game.outcome && game.player.health < 1, 'The guards did not reach the player.');
  game.dispose();
}

export const rows: Row[] = [
  {
    job: '500 guards patrol, look and can hurt',
    beside: 'the same in real time',
    target: { faster: 2 },
    async measure() {
      const game = await garrison(500);
      const [ours] = await race(playOn(game), () => undefined);
      finish(game);
      return [ours, TICKS * STEP * 1000];
    },
  },
  {
    job: '5,000 guards patrol, look and can hurt',
    beside: '500 guards',
    target: { atMost: 12 },
    async measure() {
      const [many, few] = [await garrison(5000), await garrison(500)];
      const times = await race(playOn(many), playOn(few), 5);
      [many, few].forEach(finish);
      return times;
    },
  },
];
