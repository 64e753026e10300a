import { PREFAB_CASES } from './prefabCases';
import { pretty } from './support';
import { script, playtest, wire } from './caseFiles';

/** The cases of the rules on scripts, play-tests and the project. */
export const SCRIPT_CASES = [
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
