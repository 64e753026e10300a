import { LEVEL, pretty, START } from './support';
import { terrain, level, entity, component, script, chain, SQUARE, pond, slope } from './caseFiles';
import { DECLARATION_CASES } from './declarationCases';
import { SCRIPT_CASES } from './scriptCases';

/** The rule, a file with one mistake, the token that is marked, its fixes, and what the message says. */
export const CASES = [
  [
    'unresolved-conflict',
    level({ conflicts: { c: { table: 'entities', id: 'start' } } }),
    '"c"',
    [],
  ],
  [
    'unknown-key',
    entity({ postion: [1, 2, 3] }),
    '"postion"',
    ['Change to "position"', 'Remove "postion"'],
    /^"postion" is not a known key\. Did you mean "position"\?$/,
  ],
  [
    'oversized-scatter',
    level({
      terrain: { width: 513, depth: 513 },
      doodadGroups: { forest: { members: { pine: 1 } } },
      scatterRules: { woods: { group: 'forest', density: 50 } },
    }),
    '50',
    [],
    /"woods" asks for 13,107,200 doodads/,
  ],
  [
    'idle-scatter',
    level({
      terrain: { width: 513, depth: 513 },
      doodadGroups: { forest: { members: { pine: 1 } } },
      scatterRules: { woods: { group: 'forest', minSlope: 40, maxSlope: 30 } },
    }),
    '40',
    ['Remove "minSlope"'],
  ],
  [
    'missing-reference',
    level({
      terrain: { width: 513, depth: 513 },
      doodadGroups: { forest: { members: { pine: 1 } } },
      scatterRules: { woods: { group: 'forrest' } },
    }),
    '"forrest"',
    ['Change to "forest"', 'Remove "woods"'],
    /no doodad group "forrest"/,
  ],
  [
    'missing-reference',
    level({ editorLayers: { fort: {} }, pinnedNotes: { n: { editorLayer: 'frot' } } }),
    '"frot"',
    ['Change to "fort"', 'Remove the reference'],
    /no editor layer "frot"/,
  ],
  [
    'unknown-key',
    level({ setings: {} }),
    '"setings"',
    ['Change to "settings"', 'Remove "setings"'],
  ],
  [
    'unknown-key',
    component({ type: 'Lock', kye: 'brass' }),
    '"kye"',
    ['Change to "key"', 'Remove "kye"'],
  ],
  [
    'unknown-key',
    component({ type: 'script', script: 'gate', variables: { dealy: 1 } }),
    '"dealy"',
    ['Change to "delay"', 'Remove "dealy"'],
  ],
  [
    'unknown-key',
    ['hillfort.json', pretty({ folders: { level: 'Maps' } })],
    '"level"',
    ['Change to "levels"', 'Remove "level"'],
  ],
  [
    'wrong-property',
    component({ type: 'Lock', tries: '3' }),
    '"3"',
    ['Change to 3', 'Use the default of "tries"'],
    /whole number.*Remove the quotes/,
  ],
  [
    'wrong-property',
    entity({ object: 'crate', components: { body: { shape: 'shpere' } } }),
    '"shpere"',
    ['Change to "sphere"', 'Use the default of "shape"'],
  ],
  [
    'wrong-property',
    level({ graphNodes: { a: { kind: 'patrol', wait: -1 } } }),
    '-1',
    ['Change to 0', 'Use the default of "wait"'],
  ],
  [
    'wrong-property',
    script({ nodes: { a: { type: 'callEvent', values: { to: 5 } } } }),
    '5',
    ['Use the default of "to"'],
  ],
  [
    'missing-reference',
    entity({ parent: 'strat' }),
    '"strat"',
    ['Change to "start"', 'Remove the reference'],
  ],
  [
    'missing-reference',
    level({ graphNodes: { a: { next: ['gone'] } } }),
    '"gone"',
    ['Remove the reference'],
  ],
  [
    'missing-reference',
    script({ nodes: { a: { type: 'getVariable', values: { variable: 'count' } } } }),
    '"count"',
    ['Declare the variable "count"'],
  ],
  ['missing-definition', entity({ object: 'crat' }), '"crat"', ['Change to "crate"']],
  [
    'missing-definition',
    level({
      doodadGroups: { g: { members: { pien: 1 } } },
      doodads: {
        '0_0': [
          ['pien', 1, 0, 1],
          ['pien', 2, 0, 1],
        ],
      },
    }),
    '"pien"',
    ['Change all to "pine"'],
    /used 3 times/,
  ],
  [
    'missing-script',
    level({ settings: { scripts: ['gat'] } }),
    '"gat"',
    ['Change to "gate"', 'Remove the reference'],
  ],
  ['missing-file', component({ type: 'mesh', model: 'Models/a.glb' }), '"Models/a.glb"', []],
  ['missing-file', component({ type: 'mesh', model: '../../a.glb' }), '"../../a.glb"', []],
  ['unreadable-model', component({ type: 'mesh', model: 'cut.glb' }), '"cut.glb"', [], /cut short/],
  [
    'parent-cycle',
    level({ entities: { a: { parent: 'b' }, b: { parent: 'a' }, c: { parent: 'a' } } }),
    '"b"',
    ['Detach a from its parent'],
    /a → b → a/,
  ],
  [
    'component-parent',
    entity({ object: 'crate', components: { a: { type: 'mesh', parent: 'bdoy' } } }),
    '"bdoy"',
    ['Change to "body"', 'Detach it from its parent'],
  ],
  [
    'component-parent',
    entity({ components: { a: { type: 'mesh', parent: 'b' }, b: { type: 'mesh', parent: 'a' } } }),
    '"b"',
    ['Detach it from its parent'],
  ],
  ['unknown-component', component({ type: 'lihgt' }), '"lihgt"', ['Change to "light"']],
  [
    'unknown-component',
    entity({ object: 'crate', components: { bdoy: { radius: 2 } } }),
    '"bdoy"',
    ['Change to "body"', 'Remove the component'],
  ],
  [
    'no-player-start',
    level({ terrain, entities: { start: { name: 'Not a start' } } }),
    '{',
    ['Add a player start'],
  ],
  [
    'buried-start',
    level({ ...slope, entities: { start: { ...START, position: [40, 2, 5] } } }),
    '[\n        40,\n        2,\n        5\n      ]',
    ['Lift it onto the ground'],
    /8\.0 m under/,
  ],
  [
    'submerged-start',
    level({
      terrain,
      graphNodes: pond,
      entities: { start: { ...START, parent: 'raft' }, raft: { position: [30, 0, 30] } },
    }),
    '"start"',
    ['Move it to the nearest dry ground'],
    /3\.0 m of water/,
  ],
  [
    'mesh-on-rigid-body',
    entity({
      components: {
        look: { type: 'mesh' },
        part: { type: 'collider', shape: 'mesh' },
        body: { type: 'rigidBody' },
      },
    }),
    '"part"',
    ['Make the collider convex'],
  ],
  [
    'heavy-collider',
    entity({
      components: {
        look: { type: 'mesh', model: 'scan.obj' },
        part: { type: 'collider', shape: 'mesh' },
      },
    }),
    '"part"',
    ['Make the collider convex'],
    /^scan\.obj has 100,001 triangles, and a mesh collider can have 100,000/,
  ],
  ['collider-without-look', component({ type: 'collider', shape: 'convex' }), '"part"', []],
  [
    'missing-clip',
    component({ type: 'skeletalMesh', model: 'still.obj', animation: 'wave' }),
    '"wave"',
    [],
    /has no clip "wave". It has none/,
  ],
  ['idle-trigger', component({ type: 'trigger' }), '"part"', []],
  ['idle-cutter', component({ type: 'solid', operation: 'subtract' }), '"subtract"', []],
  [
    'bad-solid',
    entity({ scale: [1, 0, 1], components: { part: { type: 'solid' } } }),
    '"part"',
    [],
    /no volume/,
  ],
  [
    'bad-solid',
    component({ type: 'solid', shape: 'prism', corners: [] }),
    '[]',
    [],
    /three corners/,
  ],
  ['steep-stairs', component({ type: 'solid', shape: 'stairs' }), '"part"', [], /1\.2 m long/],
  ['hidden-built-in', ['hillfort.json', pretty({ components: { solid: {} } })], '"solid"', []],
  [
    'off-map',
    level({
      terrain,
      entities: { far: { position: [500, 0, 0] }, box: { object: 'crate', parent: 'far' } },
    }),
    '"box"',
    ['Move it to the edge of the map'],
  ],
  [
    'off-map',
    [
      LEVEL,
      level({ terrain })[1].replace(
        '"terrain"',
        '"doodads": {"3_0": [["pine", 99, 0, 1]]}, "terrain"',
      ),
    ],
    '["pine", 99, 0, 1]',
    ['Remove all doodads that are off the map'],
  ],
  [
    'weightless-group',
    level({ doodadGroups: { g: { members: { pine: 0 } } } }),
    '"g"',
    ['Give each member a weight of 1'],
  ],
  ['weightless-group', level({ doodadGroups: { g: {} } }), '"g"', ['Remove the group']],
  [
    'stray-chunk',
    level({ terrain, maskWeights: { camp_0_0: slope.heights['0_0'] } }),
    '"camp_0_0"',
    ['Remove 1 unused chunk'],
  ],
  [
    'unknown-graph-kind',
    level({ graphNodes: { a: { kind: 'wal', next: ['b'] }, b: { kind: 'wall' } } }),
    '"wal"',
    ['Change to "wall"'],
  ],
  [
    'mixed-link',
    level({ graphNodes: { a: { kind: 'patrol', next: ['b'] }, b: { kind: 'wall' } } }),
    '"b"',
    ['Remove the link'],
  ],
  [
    'graph-disagreement',
    level({ graphNodes: { a: { kind: 'wall', next: ['b'] }, b: { kind: 'wall', height: 5 } } }),
    '5',
    ['Use 3 for the whole wall', 'Use 5 for the whole wall'],
  ],
  ['open-loop', level({ graphNodes: chain('water', SQUARE) }), '"water3"', ['Close the loop']],
  ['empty-row', level({ graphNodes: { a: { kind: 'row' } } }), '"row"', []],
  [
    'stray-gate',
    level({
      graphNodes: {
        a: { kind: 'row', doodad: 'pine', open: ['b'] },
        b: { kind: 'row', doodad: 'pine', next: ['a'] },
      },
    }),
    '"b"',
    [],
  ],
  [
    'bad-row',
    level({
      graphNodes: {
        a: { kind: 'row', next: ['b'], doodad: 'pine', spacing: 0.00001 },
        b: { kind: 'row', position: [20, 0, 0], doodad: 'pine', spacing: 0.00001 },
      },
    }),
    '0.00001',
    [],
    /^The row at node "a" would make 2,000,000 pieces\. The limit is 250,000\.$/,
  ],
  [
    'uphill-river',
    level({
      ...slope,
      graphNodes: chain('river', [
        [10, 30],
        [50, 30],
      ]),
    }),
    '"river1"',
    ['Reverse this link'],
  ],
  [
    'patrol-through-wall',
    level({
      graphNodes: {
        ...chain('patrol', [
          [0, 5],
          [10, 5],
          [10, 20],
        ]),
        ...chain('wall', [
          [5, 0],
          [5, 10],
        ]),
      },
    }),
    '"patrol1"',
    [],
  ],
  [
    'patrol-through-water',
    level({
      terrain,
      graphNodes: {
        ...pond,
        ...chain('patrol', [
          [5, 5],
          [5, 30],
          [60, 30],
        ]),
      },
    }),
    '"patrol2"',
    [],
  ],
  ...SCRIPT_CASES,
  ...DECLARATION_CASES,
];
