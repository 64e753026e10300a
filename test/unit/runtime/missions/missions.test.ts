import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { loadScripts } from '../../../../src/core/io/project/loadScripts';
import { openProject } from '../../../../src/core/io/project/project';
import { attributeText, attributeValue } from '../../../../src/core/io/xml/attributes';
import { emptyCatalog } from '../../../../src/core/model/catalog/catalog';
import { variableSchema } from '../../../../src/core/model/config/variableSchema';
import { disk } from '../../../../src/node/disk';
import { INTERACT } from '../../../../src/runtime/missions/interactions';
import { Game } from '../../../../src/runtime/play';
import { runPlaytest } from '../../../../src/runtime/playtests/playtestRun';
import { Recorder } from '../../../../src/runtime/playtests/recorder';
import { play, scriptOf, withScript } from '../../../support/game';
import { levelOf } from '../../../support/headlessEditor';

const start = { components: { start: { type: 'playerStart' } } };
const placed = (object, [x, z], variables = {}) => ({
  object,
  position: [x, 0, z],
  components: { script: { variables } },
});
const wall = {
  position: [0, 1, -0.7],
  components: { body: { type: 'collider', size: [4, 4, 0.2] } },
};

describe('missions', () => {
  let project;
  before(async () => {
    const { files, catalog } = await openProject(disk, resolve('sample'));
    project = { catalog, scripts: await loadScripts(files, catalog) };
  });
  const optionsFor = (levels, scripts = {}) => ({
    catalog: project.catalog,
    scripts: new Map([...project.scripts, ...Object.entries(scripts)]),
    level: levelOf(levels.one),
    async openLevel(name) {
      if (!levels[name]) throw new Error('It is not there.');
      return { level: levelOf(levels[name]) };
    },
  });
  const failureIn = async (levels, steps, scripts) =>
    (await runPlaytest({ level: 'one', steps }, optionsFor(levels, scripts))).message;
  const failureOf = (entities, ...steps) =>
    failureIn({ one: { entities: { start, ...entities } } }, steps);

  it('says why something cannot be used', async () => {
    const use = { interact: 'key', within: 0.1 };
    const key = placed('key', [0, -1.5]);
    assert.equal(await failureOf({ key }, use), undefined);
    assert.match(
      await failureOf({ key: placed('key', [0, -5]) }, use),
      /5.0 m away, and its range is 2 m/,
    );
    assert.match(await failureOf({ key, wall }, use), /something was in between/);
    assert.match(
      await failureOf({ key, lever: placed('lever', [1, 0]) }, use),
      /"lever" was nearer/i,
    );
    assert.match(await failureOf({ key }, use, use), /"key" had been destroyed/);
    assert.match(await failureOf({ key: {} }, use), /no interact component/);
  });

  it("leaves a team's own interact its meaning", async () => {
    const catalog = { ...emptyCatalog, config: { components: { interact: {} } } };
    const entities = { start, bell: { components: { use: { type: 'interact' } } } };
    assert.equal((await play({ entities })).game.prompt, 'Use');
    assert.equal((await play({ entities }, {}, { catalog })).game.prompt, undefined);
  });

  it('opens a door only with its key, a chest only once, and a gate by a lever', async () => {
    const entities = {
      door: placed('lockedDoor', [0, -1.5], { key: 'brass' }),
      chest: placed('chest', [6, -1.5], { key: 'brass', coins: 25 }),
      lever: placed('lever', [-6, -1.5], { moves: 'gate' }),
      gate: { object: 'gate', position: [-6, 0, -9] },
    };
    const isOpen = (of, equals) => ({ expectVariable: 'mover.open', of, equals, within: 0 });
    const steps = [
      { interact: 'door' },
      isOpen('door', false),
      { walkTo: [6, 0] },
      { interact: 'chest' },
      { expectVariable: 'gold', equals: 25 },
      { walkTo: [0, 0] },
      { interact: 'door' },
      isOpen('door', true),
      { walkTo: [-6, 0] },
      { interact: 'lever' },
      isOpen('gate', true),
      { walkTo: [6, 0] },
      { interact: 'chest' },
    ];
    assert.match(
      await failureOf(entities, ...steps),
      /to use "chest", but after 5 s it was not enabled/,
    );
  });

  const TWO_LEVELS = {
    one: {
      settings: { scripts: ['brief'] },
      entities: {
        start,
        key: placed('key', [0, -1], { objective: 'key' }),
        exit: placed('exit', [0, -6], { level: 'two', start: 'Back door' }),
      },
    },
    two: {
      entities: {
        start,
        back: { name: 'Back door', position: [30, 0, 0] },
        exit: placed('exit', [30, -8], { key: 'iron' }),
      },
    },
  };
  const brief = scriptOf(
    { go: 'beginPlay', set: ['setObjective', { name: 'key', text: 'Find it' }] },
    ['go > set'],
  );

  it('takes game variables and objectives to a named start in the next level', async () => {
    const onward = [
      { walkTo: 'exit' },
      { expectLevel: 'two' },
      { expectNear: 'back', within: 0 },
      { walkTo: 'exit' },
      { expectOutcome: 'won' },
    ];
    const failure = (...steps) => failureIn(TWO_LEVELS, steps, { brief });
    assert.equal(
      await failure({ interact: 'key' }, ...onward, { expectObjective: 'key' }),
      undefined,
    );
    assert.match(await failure(...onward), /to be won, but after 5 s the game was still going/);
    assert.match(await failure({ expectLevel: 'two' }), /the player was in "one"/);
    assert.match(await failure({ expectObjective: 'key' }), /it was not complete/);
    assert.match(await failure({ walkTo: [0, -20] }), /the level "two" was opened/);
  });

  it('records a run through two levels that replays', async () => {
    const [options, recorder] = [optionsFor(TWO_LEVELS, { brief }), new Recorder()];
    let game = await Game.start(options);
    for (let tick = 0; !game.outcome && tick < 600; tick++) {
      const intent = game.prompt && tick > 5 ? INTERACT : { x: 0, z: -1 };
      recorder.note(game, intent);
      game.tick(intent);
      if (game.destination) recorder.levelOpened(game.destination.level, game.player.feet);
      game = await game.openDestination();
    }
    const { steps } = await recorder.recording(game, options);
    assert.deepEqual(
      steps.map((step) => Object.keys(step)[0]),
      ['walkTo', 'interact', 'walkTo', 'expectLevel', 'walkTo', 'expectOutcome'],
    );
    assert.equal(await failureIn(TWO_LEVELS, steps, { brief }), undefined);
  });

  it('reports a missing level or start, and levels that open each other without end', async () => {
    const one = { settings: { scripts: ['leave'] }, entities: { start } };
    const leaving = (values) => ({
      leave: scriptOf({ go: 'beginPlay', open: ['openLevel', values] }, ['go > open']),
    });
    const failure = (values) =>
      failureIn({ one, two: { entities: { start } } }, [{ expectOutcome: 'won' }], leaving(values));
    assert.equal(
      await failure({ level: 'gone' }),
      'Open Level cannot open "gone". It is not there.',
    );
    assert.match(await failure({ level: 'two', start: 'roof' }), /no entity "roof" to start at/);
    assert.match(await failure({ level: 'one' }), /levels kept opening/);
  });

  it('brings a dead player back at the checkpoint, and without one ends the game', async () => {
    const trap = scriptOf(
      {
        enter: 'onTriggerEnter',
        kill: 'destroy',
        back: 'onRespawn',
        tell: ['callEvent', { event: 'back' }],
      },
      ['enter > kill', 'enter.other > kill.target', 'back > tell'],
    );
    const entities = {
      start,
      trap: {
        position: [0, 0, -12],
        components: { zone: { type: 'trigger' }, ...withScript('trap') },
      },
    };
    const steps = [
      { walkTo: 'trap' },
      { expectEvent: 'back' },
      { expectNear: [0, -4], distance: 0.2 },
      { expectVariable: 'health.current', of: 'player', equals: 100 },
    ];
    const withFlag = { ...entities, flag: placed('checkpoint', [0, -4]) };
    assert.equal(await failureIn({ one: { entities: withFlag } }, steps, { trap }), undefined);
    assert.match(await failureIn({ one: { entities } }, steps, { trap }), /You died/);
  });

  it('keeps every kind of list in an XML attribute', () => {
    const lists = {
      string: [['a', 'b c'], ['a, b', ''], ['1'], []],
      number: [[1, 2.5], []],
      boolean: [[true, false]],
      vector: [[[1, 2, 3]]],
      any: [[1, 2], [1, 'a'], ['7']],
    };
    for (const [type, values] of Object.entries(lists)) {
      const schema = variableSchema({ type: 'list', of: { type } }, {});
      for (const value of values)
        assert.deepEqual(attributeValue(schema, attributeText(value)), value);
    }
  });
});
