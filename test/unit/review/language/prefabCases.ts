import { LEVEL, pretty, START } from './support';

const levelWith = (entities) => pretty({ format: 1, entities });
const placing = (inn) => [LEVEL, levelWith({ start: START, inn })];

export const PREFAB_FILES = {
  'Prefabs/house.level.json': levelWith({ door: {} }),
  'Prefabs/loop.level.json': levelWith({ again: { prefab: 'loop' } }),
};

export const PREFAB_CASES = [
  ['missing-prefab', placing({ prefab: 'hous' }), '"hous"', ['Change to "house"']],
  ['bad-prefab', placing({ prefab: 'loop' }), '"loop"', [], /loop → loop/],
  [
    'stale-override',
    placing({ prefab: 'house', overrides: { doors: null } }),
    '"doors"',
    ['Change to "door"', 'Remove the override'],
  ],
];
