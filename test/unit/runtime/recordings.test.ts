import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { seededRandom } from '../../../src/core/base/random';
import { loadScripts } from '../../../src/core/io/project';
import { readPlaytest } from '../../../src/core/io/project/readPlaytest';
import { emptyCatalog } from '../../../src/core/model/catalog/catalog';
import { finishedLevel, levelFormat } from '../../../src/core/model/level';
import { writePlaytest } from '../../../src/core/model/playtests/playtest';
import { readRecordText } from '../../../src/core/records/validate';
import { projectOfFile } from '../../../src/node/recordFiles';
import { Game } from '../../../src/runtime/play';
import { runPlaytest } from '../../../src/runtime/playtests/playtestRun';
import { Recorder } from '../../../src/runtime/playtests/recorder';
import { scriptOf, withScript } from '../../support/game';
import { levelOf } from '../../support/headlessEditor';

const STILL = { x: 0, z: 0 };
const EAST = { x: 1, z: 0 };

/** Plays `[intent, ticks]` pairs, saves the run as text, and checks that this passes. */
async function recorded(options, input) {
  const recorder = new Recorder();
  const game = await Game.start({
    ...options,
    observer: { eventSent: (name) => recorder.eventSent(name) },
  });
  for (const [intent, ticks] of input) {
    for (let tick = 0; tick < ticks && !game.outcome; tick++) {
      recorder.note(game, intent);
      game.tick(intent);
    }
  }
  const text = writePlaytest({ level: 'a', ...(await recorder.recording(game, options)) });
  game.dispose();
  const playtest = readPlaytest(text);
  const { passed, message } = await runPlaytest(playtest, {
    ...options,
    seed: undefined,
    start: undefined,
  });
  assert.ok(passed, `${message}\n${text}`);
  return playtest;
}

const verbsOf = ({ steps }) => steps.map((step) => Object.keys(step)[0]).join(' ');

/** Walks, runs, taps, jumps, stands and looks about, as a person at the keys does. */
function* randomInput(random, moves) {
  let heading = random() * 7;
  const towards = (more) => ({ x: Math.sin(heading), z: Math.cos(heading), ...more });
  for (let move = 0; move < moves; move++) {
    const [run, ticks] = [random() < 0.5, 1 + Math.floor(random() ** 2 * 240)];
    heading += (random() - 0.5) * 4;
    const kind = Math.floor(random() * 8);
    if (kind === 0) yield [STILL, ticks];
    else if (kind === 1)
      yield* [
        [{ ...STILL, jump: true }, 3],
        [STILL, ticks % 50],
      ];
    else if (kind === 2)
      yield* [
        [towards(), 1 + (ticks % 6)],
        [STILL, ticks % 13],
      ];
    else if (kind === 3)
      yield* [
        [towards({ run, jump: true }), ticks % 70],
        [towards({ run }), 30],
      ];
    else if (kind === 4)
      for (let turn = 0; turn < 20; turn++, heading += 0.06) yield [towards({ run }), 2];
    else yield [towards({ run }), ticks];
  }
}

describe('a recording', () => {
  const scripts = new Map(
    Object.entries({
      bell: scriptOf({ enter: 'onTriggerEnter', call: ['callEvent', { event: 'rung' }] }, [
        'enter > call',
      ]),
      port: scriptOf(
        { enter: 'onTriggerEnter', put: ['setPosition', { position: [-20, 0.1, 9] }] },
        ['enter > put', 'enter.other > put.target'],
      ),
      gate: scriptOf(
        {
          go: 'beginPlay',
          wait: ['delay', { duration: 7 }],
          open: ['callComponentFunction', { component: 'mover', function: 'open' }],
        },
        ['go > wait', 'wait.completed > open'],
      ),
    }),
  );
  const at = (position, components) => ({ position, components });
  const zone = (script, size = [2, 4, 4]) => ({
    zone: { type: 'trigger', size },
    ...withScript(script),
  });
  const things = {
    bell: at([6, 0, 0], zone('bell')),
    highBell: at([0, 3, 0], zone('bell', [2, 1, 2])),
    port: at([6, 0, 0], zone('port')),
    gate: at([4, 1.5, 0], {
      body: { type: 'collider', size: [1, 3, 9] },
      mover: { type: 'mover' },
      ...withScript('gate'),
    }),
    fire: at([9, 0, 0], { burn: { type: 'damage', range: 3, rate: 60 } }),
    step: at([1.5, 0.3, 0], { body: { type: 'collider', size: [1, 0.6, 4] } }),
  };
  const optionsWith = (entities) => ({
    level: levelOf({ entities }),
    catalog: emptyCatalog,
    scripts,
  });
  const jump = [{ ...STILL, jump: true }, 4];
  const taps = Array.from({ length: 40 }, () => [
    [EAST, 2],
    [STILL, 5],
  ]).flat();

  const runs = [
    [
      'walks and a wait',
      'bell',
      [
        [EAST, 80],
        [STILL, 30],
        [{ x: 0, z: 1, run: true }, 70],
      ],
      /^walkTo expectEvent wait walkTo expectNear$/,
    ],
    [
      'a standing jump',
      'highBell',
      [[STILL, 30], jump, [STILL, 60]],
      /^wait hold wait expectEvent expectNear$/,
    ],
    ['short taps', 'bell', taps, /^(hold )+expectEvent (hold )+expectNear$/],
    ['a push at a slow gate', 'gate', [[EAST, 560]], /^walkTo hold walkTo expectNear$/],
    [
      'a death',
      'fire',
      [
        [EAST, 115],
        [STILL, 300],
      ],
      /^walkTo wait expectOutcome$/,
    ],
    ['a teleporter', 'port', [[EAST, 150]], /^hold expectNear walkTo expectNear$/],
    [
      'a jump onto a step',
      'step',
      [
        [EAST, 40],
        [{ ...EAST, jump: true }, 3],
        [EAST, 80],
      ],
      /^walkTo walkTo expectNear$/,
    ],
    ['nothing at all', 'bell', [], /^expectNear$/],
  ];
  for (const [name, thing, input, verbs] of runs) {
    it(`of ${name} replays, and is easy to read`, async () =>
      assert.match(verbsOf(await recorded(optionsWith({ thing: things[thing] }), input)), verbs));
  }

  it('passes after a small edit, and fails after one that matters', async () => {
    const playtest = await recorded(optionsWith({ bell: things.bell }), [[EAST, 120]]);
    const passes = async (entities) => (await runPlaytest(playtest, optionsWith(entities))).passed;
    assert.ok(
      await passes({
        start: at([-4, 0, 1], { start: { type: 'playerStart' } }),
        bell: at([7, 0, 1], zone('bell')),
      }),
    );
    assert.ok(!(await passes({ bell: at([7, 0, 9], zone('bell')) })));
  });

  it('of random input replays among teleporters, gates, fire, lifts and crates', async () => {
    const crate = { body: { type: 'collider' }, weight: { type: 'rigidBody' } };
    const options = optionsWith({
      ...things,
      port: at([-4, 0, 4], zone('port')),
      fire: at([0, 0, -9], things.fire.components),
      lift: at([0, 0, 4], {
        body: { type: 'collider', size: [4, 0.4, 4] },
        mover: { type: 'mover', offset: [3, 2, 0], loop: true },
      }),
      ...Object.fromEntries([1, 2, 3].map((i) => [`crate${i}`, at([-2, i, -i], crate)])),
    });
    for (let seed = 1; seed <= 8; seed++)
      await recorded(options, randomInput(seededRandom(seed), 10));
  });

  const count = Number(process.env.HILLFORT_RECORDINGS ?? 4);
  it(`of random input replays on the sample, ${count} times over`, async function () {
    this.timeout(count * 30_000);
    const file = resolve('sample/Levels/outpost.level.json');
    const { files, catalog } = await projectOfFile(file);
    const level = finishedLevel(readRecordText(levelFormat, readFileSync(file, 'utf8')));
    const options = { level, catalog, scripts: await loadScripts(files, catalog, assert.ifError) };
    const game = await Game.start(options);
    // Beside the gate, the guards and the rest, since a random walk from the start meets little.
    const places = [...game.world.actors.values()].map(({ transform }) => transform.position);
    game.dispose();
    let withWalks = 0;
    for (let seed = 1; seed <= count; seed++) {
      const random = seededRandom(seed);
      const [x, y, z] = places[Math.floor(random() * places.length)];
      const start = seed % 4 === 0 ? undefined : [x + 2, y + 1, z + 2];
      const playtest = await recorded({ ...options, seed, start }, randomInput(random, 12));
      withWalks += Number(verbsOf(playtest).includes('walkTo'));
    }
    assert.ok(withWalks >= 0.75 * count, `Only ${withWalks} kept any of their walks.`);
  });
});
