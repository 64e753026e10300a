import { component, script } from './caseFiles';
import { pretty } from './support';

const config = (json) => ['hillfort.json', pretty(json)];
const declaring = (variable, more = {}) =>
  config({ ...more, components: { Chest: { variables: { it: variable } } } });

/** An exposed variable is the one way to declare something without changing the cases' project. */
export const DECLARATION_FILES = {
  'Scripts/sign.script.json': script({
    variables: {
      words: { type: 'string', required: true, exposed: true },
      picture: { type: 'asset', extensions: ['png'], exposed: true },
    },
  })[1],
};
const sign = (variables) => component({ type: 'script', script: 'sign', variables });

export const DECLARATION_CASES = [
  [
    'bad-declaration',
    declaring({ type: 'number', default: '2.5' }),
    '"2.5"',
    ['Change to 2.5', 'Remove "default"'],
    /must be a number.*Remove the quotes/,
  ],
  [
    'bad-declaration',
    declaring({
      type: 'list',
      of: { type: 'struct', fields: { n: { type: 'integer', bits: 32, default: 3e9 } } },
    }),
    '3000000000',
    ['Change to 2147483647', 'Remove "default"'],
  ],
  [
    'bad-declaration',
    script({ variables: { a: { type: 'flags', choices: ['hot'], default: ['hto'] } } }),
    '"hto"',
    ['Change to "hot"', 'Remove "default"'],
  ],
  [
    'bad-declaration',
    declaring({ type: 'struct', struct: 'Drpo' }, { structs: { Drop: {} } }),
    '"Drpo"',
    ['Change to "Drop"'],
  ],
  [
    'bad-declaration',
    config({ structs: { Line: { fields: { next: { type: 'struct', struct: 'Line' } } } } }),
    '"Line"',
    [],
    /holds itself/,
  ],
  [
    'bad-declaration',
    declaring({ type: 'number', handle: 'box' }),
    '"box"',
    ['Change to "radius"'],
  ],
  [
    'bad-declaration',
    declaring({ type: 'number', minimum: 2, maximum: 1 }),
    '"minimum"',
    ['Remove "minimum"'],
  ],
  ['bad-declaration', declaring({ type: 'string', unit: 'm' }), '"unit"', ['Remove "unit"']],
  ['bad-declaration', declaring({ type: 'choice' }), '"choice"', []],
  ['bad-declaration', config({ choices: { Side: ['a', 'a'] } }), '"a"', ['Remove this one']],
  ['reserved-name', config({ components: { health: {} } }), '"health"', ['Remove "health"']],
  [
    'reserved-name',
    config({ graphKinds: { rope: { variables: { next: { type: 'number' } } } } }),
    '"next"',
    ['Remove "next"'],
  ],
  [
    'unknown-icon',
    config({ components: { A: { icon: 'giftt' } } }),
    '"giftt"',
    ['Change to "gift"'],
  ],
  [
    'unknown-key',
    declaring({ type: 'list', of: { type: 'list', of: { type: 'any', requierd: true } } }),
    '"requierd"',
    ['Change to "required"', 'Remove "requierd"'],
  ],
  ['missing-file', declaring({ type: 'asset', default: 'gone.png' }), '"gone.png"', []],
  ['required-value', sign({ words: '' }), '""', [], /"part" needs a value for "words" of/],
  ['wrong-extension', sign({ words: 'Inn', picture: 'still.obj' }), '"still.obj"', [], /\.png/],
  [
    'missing-member',
    script({ nodes: { a: { type: 'getField', values: { struct: 'Dorp' } } } }),
    '"Dorp"',
    [],
  ],
];
