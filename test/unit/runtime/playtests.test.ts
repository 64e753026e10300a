import assert from 'node:assert/strict';
import { emptyCatalog } from '../../../src/core/model/catalog/catalog';
import { runPlaytest } from '../../../src/runtime/playtests/playtestRun';
import { folderWith, hillfort } from '../../support/files';
import { scriptOf, withScript } from '../../support/game';
import { levelOf } from '../../support/headlessEditor';
import { block, playSteps, startAt } from '../../support/navigation';

const level = levelOf({
  entities: {
    bell: {
      position: [6, 0, 6],
      components: {
        zone: { type: 'trigger', size: [2, 4, 2] },
        hp: { type: 'health' },
        ...withScript('bell'),
      },
    },
    rock: { position: [-5, 0, 0], components: { body: { type: 'collider', size: [3, 4, 3] } } },
  },
  graphNodes: {
    a: { kind: 'wall', position: [-9, 0, -5], next: ['b'] },
    b: { kind: 'wall', position: [9, 0, -5] },
  },
});
const bell = scriptOf(
  {
    enter: 'onTriggerEnter',
    call: ['callEvent', { event: 'rung' }],
    set: ['setVariable', { variable: 'rung', value: true }],
    on: ['receiveEvent', { event: 'cheat' }],
    win: 'win',
  },
  ['enter > call', 'call > set', 'on > win'],
  { rung: { type: 'boolean' } },
);
const running = (steps, scripts = { bell }) =>
  runPlaytest(
    { level: 'a', steps },
    { level, catalog: emptyCatalog, scripts: new Map(Object.entries(scripts)) },
  );

describe('a play-test', () => {
  it('walks, waits, fires and meets each kind of expectation', async () => {
    const verdict = await running([
      { walkTo: 'rock' },
      { walkTo: 'bell', run: true },
      { expectEvent: 'rung' },
      { expectVariable: 'rung', of: 'bell', equals: true },
      { expectVariable: 'health.current', of: 'bell', equals: 100 },
      { wait: 1 },
      { expectNear: [6, 6] },
      { fire: 'cheat', of: 'bell' },
      { expectOutcome: 'won' },
    ]);
    assert.deepEqual([verdict.passed, verdict.message], [true, undefined]);
  });

  const failures = [
    [
      { walkTo: [0, -12] },
      /reach \(0, -12\), but the player was blocked by a wall at \(0, -4\.3\), 7\.7 m short/,
    ],
    [{ walkTo: [90, 0], within: 2 }, /after 2 s the player was still at \(9, 0\)/],
    [{ walkTo: 'ghost' }, /there is no entity "ghost"/],
    [
      { expectEvent: 'rung', within: 1 },
      /Expected the event "rung", but after 1 s no event had been sent/,
    ],
    [
      { expectVariable: 'rung', of: 'bell', equals: true },
      /"rung" of "bell" to be true, but after 5 s it was false/,
    ],
    [{ expectNear: 'bell' }, /it was 8\.5 m away/],
    [{ expectOutcome: 'lost' }, /the game was still going/],
  ];
  for (const [step, message] of failures) {
    it(`says what happened instead of ${JSON.stringify(step)}`, async () => {
      const verdict = await running([{ wait: 0.1 }, step]);
      assert.deepEqual([verdict.passed, verdict.step], [false, 1]);
      assert.match(verdict.message, message);
    });
  }

  const withThing = (position, scripts, steps) =>
    runPlaytest(
      { level: 'a', steps },
      {
        level: levelOf({
          entities: {
            thing: {
              position,
              components: { zone: { type: 'trigger', size: [6, 4, 6] }, ...withScript('main') },
            },
          },
        }),
        catalog: emptyCatalog,
        scripts: new Map([['main', scriptOf(...scripts)]]),
      },
    );
  const pickup = [{ enter: 'onTriggerEnter', end: 'destroy' }, ['enter > end']];

  it('reaches a pickup that destroys itself, also one that was taken on the way', async () => {
    for (const before of [{ wait: 0.1 }, { walkTo: [20, 0] }])
      assert.ok((await withThing([9, 0, 0], pickup, [before, { walkTo: 'thing' }])).passed);
  });

  it('reaches a place past a ledge only by landing there', async () => {
    const entities = { start: startAt([0, 3, 0]), ledge: block([0, 0, 0], [4, 3, 4]) };
    const steps = [{ walkTo: [4.5, 0] }, { expectNear: [4.5, 0, 0], distance: 0.6, within: 0 }];
    assert.equal((await playSteps({ entities }, steps)).message, undefined);
    const { message } = await playSteps({ entities, settings: { floor: false } }, [steps[0]]);
    assert.match(message, /the player fell at \(4(\.\d)?, 0\), and the game was lost/);
  });

  it('reaches a teleporter', async () => {
    const port = [
      { enter: 'onTriggerEnter', put: ['setPosition', { position: [-30, 0, 0] }] },
      ['enter > put', 'enter.other > put.target'],
    ];
    assert.ok(
      (await withThing([9, 0, 0], port, [{ walkTo: 'thing' }, { expectNear: [-30, 0] }])).passed,
    );
  });

  it('does not reach what is destroyed before the player comes', async () => {
    const fuse = [
      { go: 'beginPlay', burn: 'delay', end: 'destroy' },
      ['go > burn', 'burn.completed > end'],
    ];
    const { message } = await withThing([30, 0, 0], fuse, [{ walkTo: 'thing' }]);
    assert.match(message, /it was destroyed while the player was 2\d(\.\d)? m away/);
  });

  it('counts height in how near an entity is, but not a point on the map', async () => {
    const near = (expectNear) => withThing([0, 50, 0], pickup, [{ expectNear, distance: 1 }]);
    assert.match((await near('thing')).message, /it was 50 m away, at \(0, 0\) and 50 m lower/);
    assert.ok((await near([0, 0])).passed);
  });

  it('fails when a script is missing', async () => {
    assert.match((await running([{ wait: 1 }], {})).message, /"bell" is missing/);
  });

  it('prints the length and time of its route when asked', () => {
    const folder = folderWith({
      'Levels/a.level.json': '{"format": 1}',
      'Tests/a.playtest.json': '{"level": "a", "steps": [{"walkTo": [9.5, 0]}, {"wait": 1}]}',
    });
    assert.match(hillfort(folder, 'play', '--route', 'Tests').stdout, /route: 9\.\d m in 3\.0 s/);
  });

  it('that cannot be run names its file, line and cause, and the others still run', () => {
    const folder = folderWith({
      'Levels/a.level.json': '{"format": 1}',
      'Tests/a.playtest.json': '{"level": "a", "steps": [\n{"wait": 1, "fire": "x"}]}',
      'Tests/b.playtest.json': '{\n\n"level": "nowhere", "steps": [{"wait": 1}]}',
      'Tests/c.playtest.json': '\ufeff{"level": "a", /* fine */ "steps": [{"wait": 1},]}',
    });
    const { status, stdout } = hillfort(folder, 'play', 'Tests');
    assert.equal(status, 1);
    assert.match(
      stdout,
      /a\.playtest\.json:2:1: error: This step has both[^]*b\.playtest\.json:3:10: error: The project has no Levels\/nowhere[^]*c\.playtest\.json: passed/,
    );
  });
});
