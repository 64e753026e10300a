import { sameValue, type Json } from '../../../records/json';
import { anything, boolean, number } from '../pins';
import type { ScriptNode } from '../scriptNode';
import { formulasOf } from './pure';

const formula = formulasOf('Logic');

const compares = (
  type: string,
  title: string,
  sign: string,
  holds: (a: number, b: number) => boolean,
): ScriptNode =>
  formula(type, title, `Whether A ${sign} B.`, [number('a'), number('b')], 'boolean', holds);
const [values, truths] = [
  [anything('a'), anything('b')],
  [boolean('a'), boolean('b')],
];

export const logicNodes = [
  formula(
    'equal',
    'Equal',
    'Whether two values of any type are the same.',
    values,
    'boolean',
    sameValue,
  ),
  formula(
    'notEqual',
    'Not Equal',
    'Whether two values of any type differ.',
    values,
    'boolean',
    (a: Json, b: Json) => !sameValue(a, b),
  ),
  compares('less', 'Less', '<', (a, b) => a < b),
  compares('lessEqual', 'Less or Equal', '≤', (a, b) => a <= b),
  compares('greater', 'Greater', '>', (a, b) => a > b),
  compares('greaterEqual', 'Greater or Equal', '≥', (a, b) => a >= b),
  formula(
    'and',
    'And',
    'Whether both are true.',
    truths,
    'boolean',
    (a: boolean, b: boolean) => a && b,
  ),
  formula(
    'or',
    'Or',
    'Whether either is true.',
    truths,
    'boolean',
    (a: boolean, b: boolean) => a || b,
  ),
  formula('not', 'Not', 'The opposite of A.', [boolean('a')], 'boolean', (a: boolean) => !a),
  formula(
    'select',
    'Select',
    'A if Pick A is true, else B.',
    [...values, { ...boolean('pickA', true), title: 'Pick A' }],
    'any',
    (a: Json, b: Json, pickA: boolean) => (pickA ? a : b),
  ),
];
