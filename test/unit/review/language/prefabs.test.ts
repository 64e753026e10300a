import assert from 'node:assert/strict';
import { openProject } from '../../../../src/core/io/project/project';
import { ProjectContext } from '../../../../src/core/review/context/projectContext';
import { openSource } from '../../../../src/core/review/language/openSource';
import { minimalEdit } from '../../../../src/core/base/text';
import { disk } from '../../../../src/node/disk';
import { scriptJson } from '../../../support/game';
import {
  fileOf,
  GATEHOUSE,
  PREFAB_PROJECT,
  prefabProjectWith,
  THIRD,
  TOWN,
  townWith,
} from '../../../support/prefabProject';
import { problemsIn } from '../../../support/referenceProject';
import { Client } from './client';
import { PREFAB_CASES, PREFAB_FILES } from './prefabCases';
import { assertOneProblem, problemsOf } from './support';

const contextWith = async (files) =>
  new ProjectContext(await openProject(disk, prefabProjectWith(files)));
const hut = (overrides) => ({ hut: { prefab: 'gatehouse', overrides } });

describe('the rules on prefabs', () => {
  let context;
  before(async () => {
    context = await contextWith(PREFAB_FILES);
  });

  it('find nothing in a sound project, whose prefabs have no player start', async () =>
    assert.deepEqual(await problemsIn(prefabProjectWith()), []));

  for (const [entities, code, token, ...fixes] of [
    [
      { hut: { prefab: 'tent', overrides: { a: null } }, peg: { parent: 'hut/b' } },
      'missing-prefab',
      '"tent"',
    ],
    [
      { hut: { overrides: { gate: null } } },
      'stale-override',
      '"overrides"',
      'Remove the overrides',
    ],
    [
      hut({ gate: { components: { lock: { key: 3 } } } }),
      'wrong-property',
      '3',
      'Change to "3"',
      'Use the default of "key"',
    ],
    [
      hut({ gate: { components: { winch: {} } } }),
      'unknown-component',
      '"winch"',
      'Remove the component',
    ],
    [
      hut({ gate: { components: { lock: { parent: 'winch' } } } }),
      'component-parent',
      '"winch"',
      'Detach it from its parent',
    ],
    [
      { peg: { parent: 'inn/plates' } },
      'missing-reference',
      '"inn/plates"',
      'Change to "inn/plate"',
      'Remove the reference',
    ],
    [
      { hut: { prefab: 'gatehouse', parent: 'hut/gate' } },
      'parent-cycle',
      '"hut/gate"',
      'Detach gatehouse from its parent',
    ],
  ]) {
    it(`report ${code} on ${token}`, () =>
      assertOneProblem(context, TOWN, townWith(entities)[TOWN], { code, token, fixes }));
  }

  for (const [code, [file, text], token, fixes, message] of PREFAB_CASES)
    it(`report ${code} on ${token}`, () =>
      assertOneProblem(context, file, text, { code, token, fixes, message }));

  it('check a spawned prefab, and the paths of a play-test', async () => {
    const script = fileOf(
      scriptJson({ go: 'beginPlay', make: ['spawn', { prefab: 'tent' }] }, ['go > make']),
    );
    await assertOneProblem(context, 'Scripts/raid.script.json', script, {
      code: 'missing-prefab',
      token: '"tent"',
    });
    await assertOneProblem(
      context,
      THIRD,
      PREFAB_PROJECT[THIRD].replace('north/plate', 'north/plates'),
      {
        code: 'missing-entity',
        token: '"keep/north/plates"',
        fixes: ['Change to "keep/north/plate"'],
      },
    );
  });

  it("see an instance's patrol cross the level's wall, and stop once it is moved", async () => {
    const graphNodes = {
      w1: { kind: 'wall', position: [-5, 0, -8], next: ['w2'] },
      w2: { kind: 'wall', position: [5, 0, -8] },
    };
    const source = openSource(TOWN, townWith({}, { graphNodes })[TOWN]);
    assert.deepEqual(
      (await problemsOf(source, context, TOWN)).map(({ message, token }) => [message, token]),
      [['inn/a: This patrol runs through a wall.', '"gatehouse"']],
    );
    const moved = townWith({ inn: { prefab: 'gatehouse', position: [9, 0, 0] } }, { graphNodes });
    source.edit(minimalEdit(source.text, moved[TOWN]));
    assert.deepEqual(await problemsOf(source, context, TOWN), []);
  });

  it('move the instance whose start is buried, or whose parts are off the map', async () => {
    const entities = {
      start: { position: [4, 0, 0], components: { start: { type: 'playerStart' } } },
      lamp: { position: [3, 0, 0], object: 'guard' },
    };
    const own = await contextWith({ 'Prefabs/porch.level.json': fileOf({ entities }) });
    const at = (position) =>
      fileOf({
        terrain: { width: 32, depth: 32 },
        entities: { porch: { prefab: 'porch', position } },
      });
    for (const [position, code, fix] of [
      [[5, -3, 5], 'buried-start', 'Lift it onto the ground'],
      [[5, 0, 90], 'off-map', 'Move it to the edge of the map'],
    ]) {
      const [{ token }] = await problemsOf(openSource(TOWN, at(position)), own, TOWN);
      assert.deepEqual(JSON.parse(token), position);
      await assertOneProblem(own, TOWN, at(position), { code, token, fixes: [fix] });
    }
  });
});

describe('the language server, on prefabs', () => {
  let client;
  before(async () => {
    client = await Client.start(prefabProjectWith());
    await client.open(TOWN);
  });
  after(() => client.stop());

  it("completes prefabs, override paths, a part's components and fields, and references", async () => {
    const labels = async (marked) => {
      const answer = await client.ask('completion', TOWN, marked);
      return (answer.items ?? answer).map(({ label }) => label).sort();
    };
    assert.deepEqual(await labels('"prefab": "|gatehouse'), ['forts/fort', 'gatehouse', 'unused']);
    assert.deepEqual(await labels('"|north/gate"'), ['north', 'north/gate', 'north/plate']);
    assert.deepEqual(await labels('"|lock"'), ['lock']);
    assert.ok((await labels('"|key"')).includes('key'));
    assert.ok((await labels('"to": "|keep')).includes('pub/plate'));
  });

  it('goes to the definition of a prefab, and of each step of a path', async () => {
    const definition = async (marked) =>
      (await client.ask('definition', TOWN, marked)).map(({ uri, range }) => {
        const file = client.fileOf(uri);
        return `${file} ${client.document(file).getText(range)}`;
      });
    assert.deepEqual(await definition('"gate|house"'), [`${GATEHOUSE} `]);
    assert.deepEqual(await definition('"north/gu|ard"'), [`${GATEHOUSE} guard`]);
    assert.deepEqual(await definition('"ke|ep/north'), [`${TOWN} keep`]);
    assert.deepEqual(await definition('"keep/no|rth'), ['Prefabs/forts/fort.level.json north']);
  });

  it('checks a level against unsaved edits of its prefab', async () => {
    await client.marks(TOWN, []);
    await client.open(GATEHOUSE);
    await client.replace(GATEHOUSE, '"guard": {', '"watch": {');
    await client.marks(TOWN, ['"north/guard"']);
  });
});
