import assert from 'node:assert/strict';
import { openSource } from '../../../../src/core/review/language/openSource';
import { levelFormat } from '../../../../src/core/model/level/level';
import { writeDocument } from '../../../../src/core/records/writeDocument';
import { rules } from '../../../../src/core/review/rules/registry';
import { writeHeights } from '../../../../src/core/model/heightfield/heights';
import { flatLevel } from '../../../support/headlessEditor';
import { builtInRegistry } from '../../../../src/core/base/registry';
import { PREFAB_CASES, PREFAB_FILES } from './prefabCases';
import { assertOneProblem, LEVEL, pretty, problemsOf, START, projectContextWith } from './support';

const terrain = { width: 65, depth: 65 };
const level = ({ entities, ...rest }) => [
  LEVEL,
  pretty({ format: 1, entities: { start: START, ...entities }, ...rest }),
];
const entity = (fields) => level({ entities: { gate: fields } });
const component = (fields) => entity({ components: { part: fields } });
const script = (tables) => ['Scripts/new.script.json', pretty({ format: 1, ...tables })];
const playtest = (fields) => [
  'Tests/a.playtest.json',
  pretty({ level: 'camp', steps: [{ wait: 1 }], ...fields }),
];

/** Nodes `NAME0`, `NAME1`…, each linked to the next. */
const chain = (kind, points, { closed = false, ...fields } = {}) =>
  Object.fromEntries(
    points.map(([x, z], index) => {
      const next = index + 1 < points.length ? [kind + (index + 1)] : closed ? [`${kind}0`] : [];
      return [kind + index, { kind, position: [x, 0, z], next, ...fields }];
    }),
  );
const SQUARE = [
  [20, 20],
  [40, 20],
  [40, 40],
  [20, 40],
];
const pond = chain('water', SQUARE, { closed: true, level: 3 });
const slope = JSON.parse(
  writeDocument(
    levelFormat,
    writeHeights(
      flatLevel(),
      Float64Array.from({ length: 65 * 65 }, (_, i) => (i % 65) / 4),
    ),
  ),
);
const wire = (from, output, to, input) => ({ from, output, to, input });

const SCAN = { 'scan.obj': `v 0 0 0\nv 1 0 0\nv 0 1 0\n${'f 1 2 3\n'.repeat(100_001)}` };

/** The rule, a file with one mistake, the token that is marked, its fixes, and what the message says. */
const CASES = [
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
  ['unknown-node', script({ nodes: { a: { type: 'tcik' } } }), '"tcik"', ['Change to "tick"']],
  [
    'unknown-node',
    ['Generators/a.generator.json', pretty({ format: 1, nodes: { a: { type: 'constnat' } } })],
    '"constnat"',
    ['Change to "constant"'],
  ],
  [
    'bad-wire',
    script({
      nodes: { a: { type: 'tick' }, b: { type: 'isValid' } },
      wires: { w: wire('a', 'deltaSeconds', 'b', 'target') },
    }),
    '"w"',
    ['Remove the wire'],
    /takes an entity, not a number/,
  ],
  [
    'bad-wire',
    script({
      nodes: { a: { type: 'self' }, b: { type: 'isValid' } },
      wires: { w: wire('a', 'entity', 'b', 'traget') },
    }),
    '"traget"',
    ['Change to "target"', 'Remove the wire'],
  ],
  [
    'data-cycle',
    script({
      nodes: { a: { type: 'findByName' } },
      wires: { w: wire('a', 'entity', 'a', 'name') },
    }),
    '"a"',
    [],
  ],
  [
    'unheard-event',
    script({ nodes: { a: { type: 'callEvent', values: { event: 'opne' } } } }),
    '"opne"',
    ['Change to "open"'],
  ],
  [
    'unsent-event',
    script({ nodes: { a: { type: 'receiveEvent', values: { event: 'alarm' } } } }),
    '"alarm"',
    [],
  ],
  ['unsent-event', playtest({ steps: [{ expectEvent: 'opne' }] }), '"opne"', ['Change to "open"']],
  ['missing-level', playtest({ level: 'nowhere' }), '"nowhere"', []],
  [
    'missing-entity',
    playtest({ steps: [{ walkTo: 'gtae' }, { expectNear: 'player' }] }),
    '"gtae"',
    ['Change to "gate"'],
  ],
  [
    'missing-member',
    playtest({ steps: [{ expectVariable: 'health.curent', of: 'player', equals: 1 }] }),
    '"health.curent"',
    [],
  ],
  ['missing-level', playtest({ steps: [{ expectLevel: 'nowhere' }] }), '"nowhere"', []],
  [
    'missing-start',
    script({ nodes: { a: { type: 'openLevel', values: { level: 'camp', start: 'gtae' } } } }),
    '"gtae"',
    ['Change to "gate"'],
  ],
  ['function-body', script({ functions: { idle: {} } }), '"idle"', []],
  [
    'game-variable-clash',
    script({ variables: { gold: { type: 'string', game: true } } }),
    '"gold"',
    [],
  ],
  ['bad-step', playtest({ steps: [{}] }), '{}', []],
  [
    'unknown-rule',
    ['hillfort.json', pretty({ rules: { 'of-map': false } })],
    '"of-map"',
    ['Change to "off-map"'],
  ],
  ...PREFAB_CASES,
];

describe('rules', () => {
  let projectContext;
  before(
    async () =>
      (projectContext = await projectContextWith({
        ...PREFAB_FILES,
        [LEVEL]: entity({})[1],
        'cut.glb': 'glTF',
        'Scripts/purse.script.json': script({
          variables: { gold: { type: 'number', game: true } },
        })[1],
        ...SCAN,
      })),
  );

  for (const [code, [file, text], token, fixes, message] of CASES) {
    it(`${code} marks ${token.replace(/\s+/g, ' ')}, and each fix mends it`, () =>
      assertOneProblem(projectContext, file, text, { code, token, fixes, message }));
  }

  it('has a case for every rule', () =>
    assert.deepEqual(
      // The cases of the last two, which run only at rest, are in reachability.test.ts.
      [...new Set(CASES.map(([code]) => code)), 'unreachable-node', 'unreachable-entity'].sort(),
      [...rules(builtInRegistry).values()].map(({ id }) => id).sort(),
    ));

  it('turns off each rule that hillfort.json sets to false', async () => {
    const off = Object.fromEntries(
      [...rules(builtInRegistry).values()].map(({ id }) => [id, false]),
    );
    const silent = await projectContextWith({ 'hillfort.json': pretty({ rules: off }) });
    for (const [code, [file, text]] of CASES)
      assert.deepEqual(await problemsOf(openSource(file, text), silent, file), [], code);
  });

  it('keeps comments and unknown keys through a fix', async () => {
    const text = entity({ parent: 'gone' })[1].replace(
      '"parent"',
      '// the way in\n      "name": "Gate", "parent"',
    );
    const [fixed] = await assertOneProblem(projectContext, LEVEL, text, {
      code: 'missing-reference',
      token: '"gone"',
      fixes: ['Remove the reference'],
    });
    assert.match(fixed, /\/\/ the way in\n\s+"name": "Gate"/);
  });

  it('takes the names of prototypes as ordinary ids', async () => {
    const [, text] = level({
      entities: {
        9: {
          parent: 'constructor',
          object: 'toString',
          components: { valueOf: { type: 'constructor' } },
        },
      },
    });
    const problems = await problemsOf(
      openSource(LEVEL, text.replace('"9"', '"__proto__"')),
      projectContext,
    );
    assert.deepEqual(
      problems.map(({ code }) => code),
      ['missing-reference', 'missing-definition', 'unknown-component'],
    );
  });
});
