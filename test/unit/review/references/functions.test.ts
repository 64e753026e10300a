import assert from 'node:assert/strict';
import { openProject } from '../../../../src/core/io/project/project';
import { ReferenceIndex } from '../../../../src/core/review/references/referenceIndex';
import { planRename } from '../../../../src/core/review/references/rename';
import { disk } from '../../../../src/node/disk';
import { loadLevel } from '../../../../src/runtime/loadLevel';
import { Game } from '../../../../src/runtime/play';
import { folderWith, hillfort } from '../../../support/files';
import { scriptJson } from '../../../support/game';

const SCORE = { score: { type: 'number', game: true } };
const LIBRARY = 'Scripts/library.script.json';
const FILES = {
  'hillfort.json': {},
  'Levels/one.level.json': {
    format: 1,
    settings: { scripts: ['main'] },
    entities: { start: { components: { start: { type: 'playerStart' } } } },
  },
  'Levels/two.level.json': {
    format: 1,
    entities: { roof: { components: { start: { type: 'playerStart' } } } },
  },
  [LIBRARY]: {
    ...scriptJson(
      {
        entry: ['functionEntry', { function: 'award' }],
        set: ['setVariable', { variable: 'score' }],
      },
      ['entry > set', 'entry.points > set.value'],
      SCORE,
    ),
    functions: { award: { inputs: { points: { type: 'number' } } } },
  },
  'Scripts/main.script.json': scriptJson(
    {
      go: 'beginPlay',
      call: ['callFunction', { script: 'library', function: 'award', points: 5 }],
      open: ['openLevel', { level: 'two', start: 'roof' }],
    },
    ['go > call', 'call > open'],
    SCORE,
  ),
  'Tests/a.playtest.json': {
    level: 'one',
    steps: [{ expectLevel: 'two' }, { expectNear: 'roof' }, { expectVariable: 'score', equals: 5 }],
  },
};
const projectWith = (changed = {}) =>
  folderWith(
    Object.fromEntries(
      Object.entries({ ...FILES, ...changed }).map(([path, json]) => [path, JSON.stringify(json)]),
    ),
  );

describe('the names in a mission', () => {
  const renamedIn = async (name, fresh = 'fresh') => {
    const plan = await planRename(
      new ReferenceIndex(await openProject(disk, projectWith())),
      name,
      fresh,
    );
    return Object.fromEntries(
      plan.files.map(({ file, edits }) => [file.split(/[/.]/)[1], edits.length]),
    );
  };

  it('are renamed in every file', async () => {
    assert.deepEqual(await renamedIn({ space: 'functions', owner: LIBRARY, name: 'award' }), {
      library: 2,
      main: 1,
    });
    const pin = { space: 'functionPin', owner: `${LIBRARY}.award.inputs`, name: 'points' };
    assert.deepEqual(await renamedIn(pin), { library: 2, main: 1 });
    await assert.rejects(renamedIn(pin, 'target'), /is taken/);
    assert.deepEqual(await renamedIn({ space: 'variables', owner: LIBRARY, name: 'score' }), {
      library: 2,
      main: 1,
      a: 1,
    });
    assert.deepEqual(await renamedIn({ space: 'level', name: 'two' }), { main: 1, a: 1 });
    assert.deepEqual(
      await renamedIn({ space: 'entities', owner: 'Levels/two.level.json', name: 'roof' }),
      { two: 1, main: 1, a: 1 },
    );
  });

  it('are checked', () => {
    assert.doesNotMatch(hillfort(projectWith(), 'check', '.').stdout, /warning:|error:/);
    const main = scriptJson(
      {
        call: ['callFunction', { script: 'library', function: 'awrd' }],
        lost: ['openLevel', { level: 'three' }],
        open: ['openLevel', { level: 'two', start: 'rof' }],
      },
      ['call > lost'],
      { score: { type: 'string', game: true } },
    );
    const { stdout } = hillfort(
      projectWith({
        'Scripts/main.script.json': { ...main, functions: { idle: {} } },
        'Tests/b.playtest.json': {
          level: 'one',
          steps: [{ expectLevel: 'two' }, { interact: 'start' }, { expectLevel: 'four' }],
        },
      }),
      'check',
      '.',
    );
    for (const finding of [
      /no function "awrd"/,
      /no level "three"/,
      /no entity "rof"/,
      /another type or default/,
      /"idle" has no Function Entry/,
      /no entity "start"/,
      /no level "Levels\/four/,
    ])
      assert.match(stdout, finding);
  });

  it('bring the functions of other scripts along to a game', async () => {
    const level = await loadLevel(`${projectWith()}/Levels/one.level.json`, {
      read: (path) => disk.read(path),
    });
    const game = await Game.start(await level.playable());
    game.tick();
    assert.equal(game.mission.variables.get('score'), 5);
    assert.deepEqual(game.destination, { level: 'two', start: 'roof' });
  });
});
