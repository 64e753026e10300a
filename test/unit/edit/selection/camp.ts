import { thingTransform } from '../../../../src/core/edit/things/things';
import { emptyCatalog } from '../../../../src/core/model/catalog/catalog';
import { writeHeights } from '../../../../src/core/model/heightfield/heights';
import { levelOf } from '../../../support/headlessEditor';

export const catalog = {
  ...emptyCatalog,
  config: { components: { Link: { variables: { to: { type: 'entity' } } } } },
  definitions: [
    {
      kind: 'object',
      name: 'guard',
      parts: [],
      components: { walk: { type: 'patrol', speed: 3 }, life: { type: 'health' } },
    },
  ],
};

/** A small level on ground that rises by 1 m for each 2 m along X. */
export function camp() {
  const level = levelOf({
    terrain: { width: 33, depth: 33 },
    entities: {
      camp: {
        name: 'Camp',
        anchor: 'ground',
        position: [8, 0, 8],
        rotation: [0, 90, 0],
        scale: [2, 2, 2],
      },
      constructor: { name: 'Gate', parent: 'camp', position: [1, 0, 0] },
      lever: {
        name: 'Lever',
        position: [2, 5, 2],
        components: { link: { type: 'Link', to: 'constructor' } },
      },
      guard: {
        object: 'guard',
        anchor: 'ground',
        position: [4, 0, 20],
        components: { walk: { start: '10' } },
      },
    },
    graphNodes: {
      9: { kind: 'patrol', position: [2, 0, 20], next: ['10'] },
      10: { kind: 'patrol', position: [12, 0, 20], next: ['p'] },
      p: { kind: 'patrol', position: [12, 0, 28] },
      w: { kind: 'wall', position: [20, 0, 2] },
    },
    pinnedNotes: {
      ask: { text: 'Is the gate wide enough?', anchor: 'ground', position: [3, 1, 9] },
    },
    doodads: {
      '0_0': [
        ['pine', 6, 0, 30],
        ['rock', 30, 0, 6],
      ],
    },
  });
  return writeHeights(
    level,
    new Float64Array(33 * 33).map((_, index) => (index % 33) / 2),
  );
}

/** Bounds as if each thing were a cube of 2 m standing on its origin. */
export const cubeAround = (level) => (thing) => {
  const [x, y, z] = thingTransform(level, thing).position;
  return { min: [x - 1, y, z - 1], max: [x + 1, y + 2, z + 1] };
};
