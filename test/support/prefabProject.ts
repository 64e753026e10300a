import { folderWith } from './files';
import { scriptJson, withScript } from './game';

export const TOWN = 'Levels/town.level.json';
export const GATEHOUSE = 'Prefabs/gatehouse.level.json';
export const FORT = 'Prefabs/forts/fort.level.json';
export const THIRD = 'Tests/third.playtest.json';

export const fileOf = (json) => `${JSON.stringify({ format: 1, ...json }, undefined, 2)}\n`;

export const TOWN_ENTITIES = {
  floor: { position: [20, -0.5, 0], components: { body: { type: 'collider', size: [90, 1, 40] } } },
  start: { position: [40, 0, 9], components: { start: { type: 'playerStart' } } },
  inn: { prefab: 'gatehouse' },
  pub: {
    prefab: 'gatehouse',
    position: [20, 0, 0],
    overrides: { gate: { components: { lock: { key: 'iron' } } } },
  },
  keep: {
    prefab: 'forts/fort',
    position: [40, 0, 0],
    overrides: { 'north/gate': { tags: ['last'] }, 'north/guard': null },
  },
  sign: { components: { link: { type: 'Link', to: 'keep/north/gate', via: 'inn/a' } } },
};

/** Three gatehouses, one of them nested. Stepping on a plate unlocks the gate beside it. */
export const PREFAB_PROJECT = {
  'hillfort.json': fileOf({
    format: undefined,
    components: {
      Lock: { variables: { key: { type: 'string', default: 'brass' } } },
      Link: { variables: { to: { type: 'entity' }, via: { type: 'graphNode' } } },
    },
  }),
  'Doodads/pine/editor.xml': '<editor><cone/></editor>',
  'Objects/guard/editor.xml': '<editor><box/></editor>',
  'Objects/guard/engine.xml': '<engine><component id="walk" type="patrol"/></engine>',
  'Scripts/plate.script.json': fileOf(
    scriptJson(
      {
        step: 'onTriggerEnter',
        which: ['getVariable', { variable: 'opens' }],
        open: ['setComponentVariable', { component: 'Lock', variable: 'key', value: 'none' }],
      },
      ['step > open', 'which.value > open.target'],
      { opens: { type: 'entity', exposed: true } },
    ),
  ),
  [GATEHOUSE]: fileOf({
    entities: {
      gate: { name: 'Gate', components: { lock: { type: 'Lock' } } },
      plate: {
        position: [0, 0, 4],
        components: { zone: { type: 'trigger' }, ...withScript('plate', { opens: 'gate' }) },
      },
      guard: { object: 'guard', position: [3, 0, 0], components: { walk: { start: 'a' } } },
    },
    graphNodes: {
      a: { kind: 'patrol', position: [3, 0, -1], next: ['b'] },
      b: { kind: 'patrol', position: [3, 0, -15] },
    },
    doodads: { '0_0': [['pine', 6, 0, 6]] },
  }),
  [FORT]: fileOf({ entities: { north: { prefab: 'gatehouse' } } }),
  'Prefabs/unused.level.json': fileOf({}),
  [TOWN]: fileOf({ entities: TOWN_ENTITIES }),
  [THIRD]: fileOf({
    level: 'town',
    steps: [
      { walkTo: 'keep/north/plate' },
      { expectVariable: 'lock.key', of: 'keep/north/gate', equals: 'none' },
      { expectVariable: 'lock.key', of: 'inn/gate', equals: 'brass' },
      { expectVariable: 'lock.key', of: 'pub/gate', equals: 'iron' },
    ],
  }),
};

export const prefabProjectWith = (files = {}) => folderWith({ ...PREFAB_PROJECT, ...files });

/** The town's file with some entities added or replaced. */
export const townWith = (entities, rest = {}) => ({
  [TOWN]: fileOf({ entities: { ...TOWN_ENTITIES, ...entities }, ...rest }),
});
