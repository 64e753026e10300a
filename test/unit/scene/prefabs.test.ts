import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readHeights, writeHeights } from '../../../src/core/model/heightfield/heights';
import { withEntities } from '../../../src/core/model/level/entities';
import { DoodadBatch } from '../../../src/core/scene/doodads/sceneCell';
import { findPrefabProblems } from '../../../src/core/scene/level/prefabProblems';
import { resolveScene } from '../../../src/core/scene/level/scene';
import { nodeTransform } from '../../../src/core/scene/links/nodePlace';
import { levelWithHeights } from '../../support/graphLevels';
import { levelOf } from '../../support/headlessEditor';
import { catalogWith, GATEHOUSE } from '../edit/prefabs/support';
import { assertClose } from '../io/support';

const ROAD = {
  r1: { kind: 'road', position: [-8, 1, 0], next: ['r2'] },
  r2: { kind: 'road', position: [8, 1, 0] },
};
const catalog = catalogWith({
  gatehouse: GATEHOUSE,
  fort: {
    entities: {
      keep: {},
      north: {
        prefab: 'gatehouse',
        anchor: 'ground',
        position: [0, 0, -10],
        overrides: { plate: { components: { link: { to: 'keep' } } } },
      },
    },
    graphNodes: ROAD,
  },
});
const slope = levelWithHeights(65, (x) => x / 2);
const sceneWith = (entities) =>
  resolveScene(withEntities(slope, Object.entries(entities)), catalog);
const linkOf = ({ entities }, id) => entities.get(id).archetype.merged.link.to;

describe('a prefab instance', () => {
  it('keeps references inside itself, and gives those of an override their own scope', () => {
    const scene = sceneWith({
      inn: { prefab: 'gatehouse' },
      pub: {
        prefab: 'gatehouse',
        overrides: { plate: { components: { link: { to: 'inn/gate' } } } },
      },
      fort: { prefab: 'fort' },
    });
    assert.deepEqual(
      ['inn/plate', 'pub/plate', 'fort/north/plate'].map((id) => linkOf(scene, id)),
      ['inn/gate', 'inn/gate', 'fort/keep'],
    );
    assert.equal(scene.entities.get('pub/guard').archetype.merged.walk.start, 'pub/a');
    assert.deepEqual(scene.level.graphNodes.get('fort/north/a').next, ['fort/north/b']);
    const { source, instance, parent } = scene.entities.get('fort/north/tower');
    assert.deepEqual([source.id, instance, parent], ['fort', 'fort/north', 'fort/north']);
  });

  it('lets what stands on the ground follow it, but only while it is anchored itself', () => {
    const heightsIn = (inn) => {
      const { entities, level, doodads } = sceneWith({ inn: { prefab: 'gatehouse', ...inn } });
      const [pines] = DoodadBatch.allIn(level, doodads.get('inn/doodads').doodads);
      const parts = ['inn/gate', 'inn/plate'].map((id) => entities.get(id).world);
      return [...parts, nodeTransform(level, 'inn/b'), pines.transformAt(0)].map(
        ({ position }) => position[1],
      );
    };
    assertClose(heightsIn({ anchor: 'ground', position: [20, 0, 20] }), [11, 12.5, 13, 11], 0.02);
    assertClose(heightsIn({ position: [20, 10, 20] }), [11, 10.5, 10, 10], 0.02);
  });

  it('loses an entity with its children, and a nested instance with its graphs', () => {
    const { level } = sceneWith({
      inn: { prefab: 'gatehouse', overrides: { tower: null } },
      fort: { prefab: 'fort', overrides: { north: null } },
    });
    const ids = (table) => table.sorted().map(([id]) => id);
    assert.deepEqual(ids(level.entities), ['fort', 'fort/keep', 'inn', 'inn/guard', 'inn/plate']);
    assert.deepEqual(ids(level.graphNodes), ['fort/r1', 'fort/r2', 'inn/a', 'inn/b']);
  });

  it('is expanded the same after any run of edits as afresh', () => {
    const ids = ['a', 'b', 'c'];
    const position = fc.tuple(fc.nat(64), fc.nat(2), fc.nat(64));
    const entity = fc.record(
      {
        position,
        prefab: fc.constantFrom('gatehouse', 'fort', 'missing'),
        anchor: fc.constant('ground'),
        parent: fc.constantFrom('a', 'a/plate', 'b/north/guard', undefined, undefined),
        overrides: fc.constantFrom(
          { plate: null },
          { north: null },
          { guard: { position: [5, 0, 5] } },
        ),
      },
      { requiredKeys: ['position'] },
    );
    const edit = fc.oneof(
      {
        weight: 3,
        arbitrary: fc
          .tuple(fc.constantFrom(...ids), fc.option(entity, { nil: undefined }))
          // Only a later id is a child of an earlier one, so that there is no cycle.
          .filter(([id, record]) => !record?.parent || record.parent[0] < id)
          .map((entry) => (level) => withEntities(level, [entry])),
      },
      position.map(
        ([x, y]) =>
          (level) =>
            writeHeights(
              level,
              readHeights(level).map((height, at) =>
                Math.abs((at % 65) - x) < 5 ? height + y : height,
              ),
            ),
      ),
    );
    const contents = ({ level, entities }) => [
      entities.sorted().map(([id, { world }]) => [id, world.position]),
      level.graphNodes.sorted(),
      level.doodads.sorted().map(([id, cell]) => [id, [...cell]]),
    ];
    fc.assert(
      fc.property(fc.array(edit, { maxLength: 20, size: 'max' }), (edits) => {
        let scene = resolveScene(slope, catalog);
        for (const apply of edits) {
          scene = resolveScene(apply(scene.expansion.stored), catalog, scene);
          const fresh = resolveScene(scene.expansion.stored, catalog);
          assert.equal(JSON.stringify(contents(scene)), JSON.stringify(contents(fresh)));
        }
      }),
      { seed: 1, numRuns: 40 * Number(process.env.HILLFORT_FUZZ ?? 1) },
    );
  });
});

describe('a prefab that cannot be expanded', () => {
  const holding = (prefab, times) => ({
    entities: Object.fromEntries(Array.from({ length: times }, (_, n) => [`e${n}`, { prefab }])),
  });
  function problemsOf(prefabs, level) {
    const scene = resolveScene(levelOf(level), catalogWith(prefabs));
    assert.equal(scene.entities.size, Object.keys(level.entities).length);
    return findPrefabProblems(scene).map(({ message }) => message);
  }
  const chain = (length, times) =>
    Object.fromEntries(Array.from({ length }, (_, n) => [`p${n}`, holding(`p${n + 1}`, times)]));

  it('is named if it contains itself', () => {
    const prefabs = { town: holding('inn', 1), inn: holding('shed', 1), shed: holding('inn', 2) };
    assert.deepEqual(problemsOf(prefabs, holding('town', 3)), [
      'The prefab "inn" contains itself: inn → shed → inn.',
    ]);
  });

  it('is named if it multiplies or nests past the limit', () => {
    assert.deepEqual(problemsOf(chain(30, 10), holding('p0', 1)), [
      'The prefab "p24" multiplies to 1,111,110 entities and graph nodes, and the limit is 500,000.',
    ]);
    assert.deepEqual(problemsOf(chain(150, 1), holding('p0', 1)), [
      'The prefab "p49" nests prefabs more than 100 deep.',
    ]);
    assert.match(problemsOf(chain(5, 10), holding('p0', 5))[0], /555,550 .* 5 instances of "p0"/);
  });
});
