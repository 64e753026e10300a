import assert from 'node:assert/strict';
import { matrixOf } from '../../../../src/core/base/math/transform';
import { compareText } from '../../../../src/core/base/text';
import { linksOfRecord } from '../../../../src/core/model/level/levelReferences';
import { prefabOf } from '../../../../src/core/model/level/prefabOf';
import { withValueAt } from '../../../../src/core/records/json';
import { DoodadBatch } from '../../../../src/core/scene/doodads/sceneCell';
import { nodeTransform } from '../../../../src/core/scene/links/nodePlace';
import { levelOf } from '../../../support/headlessEditor';
import { assertClose } from '../../io/support';
import { catalog as campCatalog } from '../selection/camp';

/** The camp's catalog with prefabs, each given as a level's JSON. */
export const catalogWith = (prefabs) => ({
  ...campCatalog,
  prefabs: Object.entries(prefabs).map(([name, json]) => prefabOf(name, levelOf(json))),
});

export const GATEHOUSE = {
  entities: {
    tower: { name: 'Tower', position: [0, 1, 0] },
    gate: { name: 'Gate', parent: 'tower', position: [2, 0, 0] },
    plate: {
      anchor: 'ground',
      position: [4, 0.5, 0],
      components: { link: { type: 'Link', to: 'gate' }, lamp: { type: 'light', range: 4 } },
    },
    guard: { object: 'guard', anchor: 'ground', components: { walk: { start: 'a' } } },
  },
  graphNodes: {
    a: { kind: 'patrol', position: [0, 0, 3], next: ['b'] },
    b: { kind: 'patrol', position: [6, 0, 3] },
  },
  doodads: { '0_0': [['pine', 2, 0, 6, 30]] },
};

/** All that a player could notice of a scene, by the entities' names, whatever their ids are. */
export function geometryOf({ level, catalog, entities, doodads }) {
  const spot = (id) =>
    nodeTransform(level, id)
      .position.map((part) => part.toFixed(1))
      .join(' ');
  const named = [...entities]
    .filter(([, { record }]) => !record.tags?.includes('instance') && record.prefab === undefined)
    .map(([, { name, world, record, archetype }]) => {
      const components = linksOfRecord(catalog, 'entities', {
        ...record,
        parent: undefined,
      }).reduce(
        (each, { path, refersTo, target }) =>
          withValueAt(
            each,
            path.slice(1),
            refersTo === 'entities' ? entities.get(target).name : spot(target),
          ),
        archetype.complete,
      );
      // An override clears a reference by making it empty.
      const text = JSON.stringify(components, (_, value) => (value === '' ? undefined : value));
      return [name, matrixOf(world), JSON.parse(text)];
    });
  const nodes = [...level.graphNodes].map(([id, { kind, next = [] }]) => [
    `${kind} ${spot(id)}`,
    nodeTransform(level, id).position,
    next.map(spot),
  ]);
  const placed = [...doodads].flatMap(([, cell]) =>
    DoodadBatch.allIn(level, cell.doodads).map((batch) => [batch.kind, [...batch.matrices()]]),
  );
  return [...named, ...nodes, ...placed].sort(([a], [b]) => compareText(a, b));
}

export function assertSameGeometry(actual, expected) {
  const [ours, theirs] = [actual, expected].map(geometryOf);
  const withoutNumbers = (rows) => rows.map(([name, , rest]) => [name, rest]);
  assert.deepEqual(withoutNumbers(ours), withoutNumbers(theirs));
  // Stored numbers are rounded, once for each step.
  ours.forEach(([, numbers], row) => assertClose(numbers, theirs[row][1], 0.005));
}
