import assert from 'node:assert/strict';
import { emptyCatalog } from '../../src/core/model/catalog/catalog';
import { noAppearance } from '../../src/core/model/catalog/definition';
import { levelWithHeights, withChain } from './graphLevels';

const object = (name, components = {}) => ({
  ...noAppearance,
  kind: 'object',
  name,
  folder: `Objects/${name}`,
  components,
});

export const prefabOf = (name, parts) => ({
  name,
  entities: {},
  graphNodes: {},
  doodads: [],
  ...parts,
});

export const CATALOG = {
  ...emptyCatalog,
  definitions: [
    object('fence', { body: { type: 'collider', size: [2, 3, 0.2], position: [0, 1.5, 0] } }),
    object('fencePost'),
    object('plank', { mesh: { type: 'mesh' } }),
  ],
  prefabs: [
    prefabOf('stall', {
      entities: {
        roof: { position: [0, 3, 0] },
        keeper: { anchor: 'ground', position: [0, 0, 2] },
      },
      doodads: [
        { kind: 'pine', x: 0, y: 0, z: 1, yaw: 0, scale: 1, pitch: 0, roll: 0, source: '' },
      ],
    }),
    prefabOf('pen', {
      graphNodes: {
        a: { kind: 'row', next: ['b'], object: 'fence' },
        b: { kind: 'row', position: [0, 0, 6], object: 'fence' },
      },
    }),
  ],
};

/** A chain through `x, z, x, z…`. */
export const withLine = (level, prefix, numbers, fields) =>
  withChain(
    level,
    prefix,
    Array.from({ length: numbers.length / 2 }, (_, at) => numbers.slice(2 * at, 2 * at + 2)),
    fields,
  );

/** Level land 5 m high, with a river along z 32. */
export const riverLand = (fields = {}) =>
  withLine(
    levelWithHeights(65, () => 5),
    'river',
    [0, 32, 64, 32],
    { kind: 'river', depth: 2, ...fields },
  );

/** A scene's entities of one name, from west to east and then from north to south. */
export const named = (scene, name) =>
  Array.from(scene.entities, ([, entity]) => entity)
    .filter((entity) => entity.name === name)
    .sort(({ world: { position: a } }, { world: { position: b } }) => a[0] - b[0] || a[2] - b[2]);

export const assertNear = (actual, expected, slack = 0.002) =>
  assert.ok(
    [expected].flat().every((value, at) => Math.abs(value - [actual].flat()[at]) <= slack),
    `${actual} is not ${expected}`,
  );
