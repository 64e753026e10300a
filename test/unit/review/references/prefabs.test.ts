import assert from 'node:assert/strict';
import { levelsReachedBy } from '../../../../src/core/review/references/prefabReach';
import { hillfort } from '../../../support/files';
import { scriptJson } from '../../../support/game';
import {
  fileOf,
  FORT,
  GATEHOUSE,
  PREFAB_PROJECT,
  prefabProjectWith,
  THIRD,
  TOWN,
  townWith,
} from '../../../support/prefabProject';
import { indexAt, problemsIn, renameIn, textsIn } from '../../../support/referenceProject';

async function renamed(...args) {
  const folder = prefabProjectWith();
  await renameIn(folder, ...args);
  assert.deepEqual(await problemsIn(folder), []);
  return textsIn(folder);
}

describe('references to prefabs', () => {
  it("follow a prefab's entity into overrides, paths and play-tests", async () => {
    const texts = await renamed('entity', 'gatehouse:gate', 'door');
    for (const file of [GATEHOUSE, TOWN, THIRD])
      assert.equal(texts[file], PREFAB_PROJECT[file].replace(/\bgate"/g, 'door"'));
  });

  it('follow a nested instance, an outer one and a graph node, each within a path', async () => {
    const nested = await renamed('entity', 'forts/fort:north', 'south');
    const outer = await renamed('entity', 'town:keep', 'hold');
    for (const file of [FORT, TOWN, THIRD]) {
      assert.equal(nested[file], PREFAB_PROJECT[file].replaceAll('north', 'south'));
      assert.equal(outer[file], PREFAB_PROJECT[file].replaceAll('keep', 'hold'));
    }
    const index = await indexAt(prefabProjectWith());
    const uses = await index.referencesTo({ space: 'graphNodes', owner: GATEHOUSE, name: 'a' });
    assert.deepEqual(
      uses.map(({ file }) => file),
      [TOWN, GATEHOUSE, GATEHOUSE],
    );
  });

  it('follow the prefab itself, and a variable into an override', async () => {
    const texts = await renamed('prefab', 'gatehouse', 'walls/barbican');
    assert.equal(texts['Prefabs/walls/barbican.level.json'], PREFAB_PROJECT[GATEHOUSE]);
    for (const file of [FORT, TOWN])
      assert.equal(texts[file], PREFAB_PROJECT[file].replaceAll('gatehouse', 'walls/barbican'));
    assert.match((await renamed('variable', 'Lock.key', 'code'))[TOWN], /"code": "iron"/);
  });

  it('refuse a rename that would merge two overrides, or that a broken level could hide', async () => {
    const stale = townWith({ inn: { prefab: 'gatehouse', overrides: { gate: null, door: null } } });
    for (const [files, message] of [
      [stale, /"door" twice/],
      [
        { 'Levels/other.level.json': '{"entities": {"a": {"overrides": {"gate": ' },
        /could hide a use of "gate"/,
      ],
    ])
      await assert.rejects(renameIn(prefabProjectWith(files), 'entity', 'gatehouse:gate', 'door'), {
        message,
      });
  });

  it('tell which levels a prefab reaches, through prefabs, scripts and Objects', async () => {
    const folder = prefabProjectWith({
      'Scripts/raid.script.json': fileOf(scriptJson({ make: ['spawn', { prefab: 'forts/fort' }] })),
      'Objects/horn/engine.xml': '<engine><component id="s" type="script" script="raid"/></engine>',
      'Levels/moor.level.json': fileOf({ entities: { horn: { object: 'horn' } } }),
      'Levels/sea.level.json': fileOf({ entities: { gatehouse: {} } }),
      'old.level.json': PREFAB_PROJECT[GATEHOUSE].replace('"Gate"', '"Door"'),
    });
    const index = await indexAt(folder);
    assert.deepEqual(await levelsReachedBy(index, 'Prefabs/unused.level.json'), []);
    assert.equal(await levelsReachedBy(index, TOWN), undefined);
    assert.equal(
      hillfort(folder, 'diff', 'old.level.json', GATEHOUSE).stdout,
      '~ Door renamed to "Gate"\nThis prefab reaches 2 levels: moor, town.\n',
    );
  });
});
