import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { withMeshMapping } from '../../../src/core/io/importing/declarations';
import { withMeshMapped } from '../../../src/core/io/unreal/missingMeshes';
import { emptyCatalog } from '../../../src/core/model/catalog/catalog';
import { withEntities } from '../../../src/core/model/level/entities';
import { emptyLevel, levelFormat } from '../../../src/core/model/level/level';
import { diffDocs } from '../../../src/core/records/change';
import { withValueAt } from '../../../src/core/records/json';
import { resolveConflicts } from '../../../src/core/review/merge/resolve';
import { readLevelFile } from '../../../src/node/recordFiles';
import { describeWithFixtures, fixture } from '../../support/files';
import { imported, jsonActor } from './unrealSupport';

const lamp = (name, x, Intensity = 5) =>
  jsonActor(name, { at: [x * 100, 0, 0] }, [{ Name: 'Lamp', TypeID: 3, Intensity }]);
const again = (into, Actors, params = {}) => imported({ Actors }, { into, ...params });
const idOf = (level, name) => [...level.entities].find(([, entity]) => entity.name === name)[0];
const edited = (level, id, path, value) =>
  withEntities(level, [[id, withValueAt(level.entities.get(id), path, value)]]);
const conflictsIn = (level) => [...level.conflicts].map(([, { path }]) => path.join('.'));
const takingTheirs = (level) =>
  resolveConflicts(
    { format: levelFormat, catalog: emptyCatalog },
    level,
    [...level.conflicts].map(([id]) => id),
    'theirs',
  );
const INTENSITY = ['components', 'Lamp', 'intensity'];

describeWithFixtures('the re-import case', () => {
  it('keeps the edits of the right one of two actors with one label', async () => {
    const path = (name) => fixture(`cases/reimport-same-label/${name}`);
    const into = (await readLevelFile(path('a.level.json'))).doc;
    const { level } = await imported(readFileSync(path('second/Yard.json')), { into, prune: true });
    assert.deepEqual(
      [...level.entities].map(([, { position, tags }]) => [position, tags]),
      [[[9, 0, 0], ['exit']]],
    );
  });
});

describe('importing from Unreal again', () => {
  let first, id;
  before(async () => {
    first = (await again(undefined, [lamp('A', 1), lamp('B', 2)])).level;
    id = idOf(first, 'A');
  });

  it('takes what changed on one side, and makes a conflict of what changed on both', async () => {
    const into = edited(edited(first, id, ['name'], 'Mine'), id, INTENSITY, 7);
    const clean = await again(into, [lamp('A', 4), lamp('B', 2)]);
    const { name, position, components } = clean.level.entities.get(id);
    assert.deepEqual(
      [name, position, components.Lamp.intensity, conflictsIn(clean.level)],
      ['Mine', [4, 0, 0], 7, []],
    );

    const { level, report } = await again(clean.level, [lamp('A', 4, 9), lamp('B', 2)]);
    assert.deepEqual(conflictsIn(level), [INTENSITY.join('.')]);
    assert.match(report, /Changed both.*: Mine$/m);
    assert.equal(takingTheirs(level).entities.get(id).components.Lamp.intensity, 9);
  });

  it('leaves deleted what was deleted, until Unreal changes it', async () => {
    let level = withEntities(first, [[id, undefined]]);
    for (let round = 0; round < 2; round++)
      level = (await again(level, [lamp('A', 1), lamp('B', 2)])).level;
    assert.deepEqual([level.entities.size, level.conflicts.size], [1, 0]);
    level = (await again(level, [lamp('A', 5), lamp('B', 2)])).level;
    assert.deepEqual(
      [level.entities.size, takingTheirs(level).entities.get(id).position],
      [1, [5, 0, 0]],
    );
    assert.equal(
      (await again(withEntities(first, [[id, undefined]]), [lamp('B', 2)])).level.lastImported.size,
      1,
    );
  });

  it('prunes an edited entity only through a conflict', async () => {
    const { level } = await again(edited(first, id, ['tags'], ['mine']), [], { prune: true });
    assert.deepEqual([[...level.entities].map(([key]) => key), conflictsIn(level)], [[id], ['']]);
    assert.equal(takingTheirs(level).entities.size, 0);
  });

  it('tells a move of its new group from mere grouping', async () => {
    const grouped = (x) =>
      withEntities(first, [
        ['camp', { position: [x, 0, 0] }],
        [id, { ...first.entities.get(id), parent: 'camp', position: [-9, 0, 0] }],
      ]);
    const moved = [lamp('A', 3), lamp('B', 2)];
    const { level } = await again(grouped(10), moved);
    assert.deepEqual([level.entities.get(id).position, conflictsIn(level)], [[-7, 0, 0], []]);
    assert.deepEqual(conflictsIn((await again(grouped(20), moved)).level), ['position']);
    assert.deepEqual(
      diffDocs('', grouped(20), (await again(grouped(20), [lamp('A', 1), lamp('B', 2)])).level)
        .edits,
      [],
    );
  });

  it('follows an entity whose id was renamed', async () => {
    const into = withEntities(first, [
      [id, undefined],
      ['gate', first.entities.get(id)],
    ]);
    const { level } = await again(into, [lamp('A', 6), lamp('B', 2)]);
    assert.deepEqual(
      [level.entities.size, level.entities.get('gate').position, level.lastImported.has(id)],
      [2, [6, 0, 0], false],
    );
  });

  it('keeps each edit on its own twin, however they are reordered, nudged, added and deleted', async () => {
    const places = [0, 10, 25, 45, 70, 100];
    const start = (
      await again(
        undefined,
        places.map((x) => lamp('Twin', x)),
      )
    ).level;
    const tagged = withEntities(
      start,
      [...start.entities].map(([key, entity]) => [
        key,
        { ...entity, tags: [`${entity.position?.[0] ?? 0}`] },
      ]),
    );
    const nudges = fc.array(fc.constantFrom(0, 0, 1, -2), { minLength: 6, maxLength: 6 });
    await fc.assert(
      fc.asyncProperty(fc.shuffledSubarray(places), nudges, async (kept, by) => {
        const { level } = await again(
          tagged,
          kept.map((x, i) => lamp('Twin', x + by[i])),
        );
        const xs = new Map(
          [...level.entities].map(([, { tags, position }]) => [
            Number(tags[0]),
            position?.[0] ?? 0,
          ]),
        );
        assert.deepEqual(
          places.map((x) => xs.get(x)),
          places.map((x) => x + (by[kept.indexOf(x)] ?? 0)),
        );
      }),
      { seed: 1, numRuns: 40 },
    );
    const shifted = await again(
      tagged,
      places.map((x) => lamp('Twin', x + 25)),
    );
    for (const [, { tags, position }] of shifted.level.entities)
      assert.equal(position[0], Number(tags[0]) + 25);
    const added = await again(
      tagged,
      [5, ...places].map((x) => lamp('Twin', x)),
    );
    assert.deepEqual(
      [...added.level.entities].filter(([, { tags }]) => !tags).map(([, { position }]) => position),
      [[5, 0, 0]],
    );
  });

  it('says what it overwrites in a level without a base, keeps what was added, and records one', async () => {
    let into = edited(first, id, ['components', 'unreal', 'imported'], {
      components: { Lamp: [] },
    });
    into = edited(edited(into, id, ['position'], [8, 0, 0]), id, INTENSITY, 7);
    into = edited(edited(into, id, ['tags'], ['mine']), id, ['components', 'life'], {
      type: 'health',
    });
    into = {
      ...withEntities(into, [[idOf(first, 'B'), undefined]]),
      lastImported: emptyLevel.lastImported,
    };
    const { level, overwritten, report } = await again(into, [lamp('A', 1)]);
    assert.deepEqual(overwritten, ['A (position, Lamp.intensity)']);
    assert.match(report, /Overwritten.*: A \(position/);
    const { position, tags, components } = level.entities.get(id);
    assert.deepEqual(
      [position, tags, components.life, level.conflicts.size],
      [[1, 0, 0], ['mine'], { type: 'health' }, 0],
    );
    assert.deepEqual(
      (await again(edited(level, id, INTENSITY, 7), [lamp('A', 1)])).overwritten,
      [],
    );
  });

  it('maps a missing mesh in the level and the project, which is no edit to merge', async () => {
    const box = (Mesh) => [jsonActor('Box', {}, [{ Name: 'Mesh', TypeID: 1, Mesh }])];
    const { level, missingMeshes } = await again(undefined, box('SM_Box'));
    assert.deepEqual(missingMeshes, [{ asset: 'SM_Box', name: 'SM_Box', uses: 1 }]);
    const mapped = withMeshMapped(level, 'SM_Box', 'crate.glb');
    assert.equal([...mapped.entities][0][1].components.Mesh.model, 'crate.glb');
    const next = await again(mapped, box('SM_Barrel'));
    assert.deepEqual(next.byName.get('Box').components.Mesh, { type: 'mesh', asset: 'SM_Barrel' });
    assert.deepEqual(JSON.parse(withMeshMapping('', 'SM_Box', 'crate.glb')), {
      unreal: { meshes: { SM_Box: 'crate.glb' } },
    });
  });
});
