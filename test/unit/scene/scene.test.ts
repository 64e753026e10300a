import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readHeights, writeHeights } from '../../../src/core/model/heightfield/heights';
import { withEntities } from '../../../src/core/model/level/entities';
import { emptyLevel, levelFormat } from '../../../src/core/model/level/level';
import { RecordText } from '../../../src/core/records/recordText';
import { writeDocument } from '../../../src/core/records/writeDocument';
import { withDoodadsAdded } from '../../../src/core/scene/doodads/doodads';
import { DoodadBatch } from '../../../src/core/scene/doodads/sceneCell';
import { graphsOf } from '../../../src/core/scene/graphs/graphs';
import { changedIds, resolveScene } from '../../../src/core/scene/level/scene';
import { pathOf } from '../../../src/core/scene/links/linkPath';
import { placedNodes } from '../../../src/core/scene/links/sceneGraph';
import { readGround } from '../../../src/core/scene/terrain/ground';
import { levelWithHeights, withChain } from '../../support/graphLevels';
import { catalog } from '../edit/selection/camp';

const SIZE = 97;
const [ENTITIES, NODES] = ['e', 'n'].map((letter) => [0, 1, 2, 3, 4, 5].map((n) => letter + n));
const coordinate = fc.integer({ min: -10, max: SIZE + 10 });
const position = fc.tuple(coordinate, fc.integer({ min: 0, max: 3 }), coordinate);
const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 });
const entityId = fc.constantFrom(...ENTITIES);
const nodeId = fc.constantFrom(...NODES);

const setting =
  (table) =>
  ([id, record]) =>
  (level) => ({ ...level, [table]: level[table].set(id, record) });

/** Parents and links may be missing or go round in a cycle, as in a file that is being typed. */
const edit = fc.oneof(
  fc
    .tuple(
      entityId,
      optional(
        fc.record(
          {
            position,
            parent: entityId,
            anchor: fc.constant('ground'),
            rotation: fc.constant([10, 30, 0]),
            scale: fc.constant([2, 1, 1]),
            object: fc.constantFrom('guard', 'missing'),
            components: fc.constant({ lamp: { type: 'light', range: 3 } }),
          },
          { requiredKeys: ['position'] },
        ),
      ),
    )
    .map(setting('entities')),
  fc
    .tuple(
      nodeId,
      optional(
        fc.record({
          kind: fc.constantFrom('road', 'road', 'river', 'wall'),
          position,
          next: fc.uniqueArray(nodeId, { maxLength: 2 }),
        }),
      ),
    )
    .map(setting('graphNodes')),
  position.map(
    ([x, y, z]) =>
      (level) =>
        withDoodadsAdded(level, [
          { kind: 'pine', x, y, z, yaw: x, scale: 1, pitch: y, roll: 0, source: '' },
        ]),
  ),
  position.map(
    ([x, y, z]) =>
      (level) =>
        writeHeights(
          level,
          readHeights(level).map((height, at) =>
            Math.hypot((at % SIZE) - x, Math.floor(at / SIZE) - z) < 6 ? height + y : height,
          ),
        ),
  ),
);

/** What a reader has after it has redone only what the scene says has changed. */
class Reader {
  seen = { entities: new Map(), doodads: new Map(), graphs: new Map() };

  read(scene) {
    const { level } = scene;
    const describe = {
      entities: ({ world, parent, name, archetype }) => [world, parent, name, archetype.components],
      doodads: ({ doodads }) => DoodadBatch.allIn(level, doodads).map((batch) => batch.matrices()),
    };
    for (const table of ['entities', 'doodads']) {
      for (const id of changedIds(this.last?.[table], scene[table])) {
        if (scene[table].has(id)) this.seen[table].set(id, describe[table](scene[table].get(id)));
        else this.seen[table].delete(id);
      }
    }
    const shapeOf = (graph) => [
      graph,
      placedNodes(level, catalog, graph),
      graph.links.map((link) => pathOf(level, link)),
    ];
    this.seen.graphs = new Map(
      scene.graphs.map((graph) => [graph, this.seen.graphs.get(graph) ?? shapeOf(graph)]),
    );
    this.last = scene;
    return { ...this.seen, graphs: [...this.seen.graphs.values()], ground: readGround(level) };
  }
}

/** Shares no table with the level, and so no cache. */
const reread = (level) => new RecordText(levelFormat, writeDocument(levelFormat, level)).doc;

describe('the scene', () => {
  const start = withChain(
    levelWithHeights(SIZE),
    'way',
    [
      [5, 50],
      [50, 55],
      [90, 50],
    ],
    { kind: 'road' },
  );

  it('is the same after any run of edits and undos as a fresh one', () => {
    const steps = fc.array(fc.tuple(edit, fc.constantFrom('read', 'read', 'skip', 'undo')), {
      maxLength: 30,
      size: 'max',
    });
    fc.assert(
      fc.property(steps, (steps) => {
        const [reader, levels] = [new Reader(), [start]];
        let scene;
        for (const [apply, then] of steps) {
          levels.push(apply(levels.at(-1)));
          scene = resolveScene(levels.at(-1), catalog, scene);
          if (then !== 'skip') reader.read(scene);
          if (then === 'undo') levels.pop();
        }
        const updated = reader.read(resolveScene(levels.at(-1), catalog, scene));
        assert.deepEqual(updated, new Reader().read(resolveScene(reread(levels.at(-1)), catalog)));
      }),
      { seed: 1, numRuns: 120 },
    );
  });

  it('makes anew only what an edit reaches, whatever other levels are open', () => {
    const level = withEntities(start, [
      ['hut', { anchor: 'ground', position: [10, 0, 10] }],
      ['door', { parent: 'hut' }],
      ['well', { anchor: 'ground', position: [80, 0, 80] }],
    ]);
    const scene = resolveScene(level, catalog);
    const changed = (next) => {
      resolveScene(
        withChain(
          emptyLevel,
          'way',
          [
            [0, 0],
            [9, 9],
          ],
          { kind: 'wall' },
        ),
        catalog,
      );
      const updated = resolveScene(next, catalog, scene);
      return [changedIds(scene.entities, updated.entities), updated.graphs === scene.graphs];
    };
    assert.deepEqual(changed(withEntities(level, [['hut', {}]])), [['door', 'hut'], true]);
    const raised = writeHeights(level, readHeights(level).with(80 * SIZE + 80, 20));
    assert.deepEqual(changed(raised)[0], ['well']);
    assert.equal(graphsOf(raised)[0], graphsOf(level)[0]);
  });

  it('places a chain of 20,000 parents, and gives the members of a cycle none', () => {
    const chain = Array.from({ length: 20_000 }, (_, n) => [
      `link${n}`,
      { parent: `link${n - 1}`, position: [1, 0, 0] },
    ]);
    const cycle = Object.entries({ a: { parent: 'b' }, b: { parent: 'a' }, c: { parent: 'a' } });
    const { entities } = resolveScene(withEntities(emptyLevel, [...chain, ...cycle]), catalog);
    assert.deepEqual(entities.get('link19999').world.position, [20_000, 0, 0]);
    assert.deepEqual(
      ['c', 'a', 'b', 'link0'].map((id) => entities.get(id).parent),
      ['a', undefined, undefined, undefined],
    );
  });
});
