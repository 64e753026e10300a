import { DEGREES, RADIANS } from '../../../base/math/scalar';
import { field } from '../generatorNode';
import { formulasOf } from './formula';

const formula = formulasOf('Maths');
const [A, B, ONE, VALUE] = [field('a'), field('b'), field('b', 1), field('value')];
const ANGLE = field('angle', 0, { unit: '°', step: 1 });

export const arithmeticNodes = [
  formula('add', 'Add', 'A + B.', [A, B], (out, a, b) => {
    for (let i = 0; i < out.length; i++) out[i] = a[i] + b[i];
  }),
  formula('subtract', 'Subtract', 'A − B.', [A, B], (out, a, b) => {
    for (let i = 0; i < out.length; i++) out[i] = a[i] - b[i];
  }),
  formula('multiply', 'Multiply', 'A × B.', [A, ONE], (out, a, b) => {
    for (let i = 0; i < out.length; i++) out[i] = a[i] * b[i];
  }),
  formula('divide', 'Divide', 'A ÷ B, or 0 where B is 0.', [A, ONE], (out, a, b) => {
    for (let i = 0; i < out.length; i++) out[i] = b[i] === 0 ? 0 : a[i] / b[i];
  }),
  formula(
    'modulo',
    'Modulo',
    'What is left of A after whole steps of B.',
    [A, ONE],
    (out, a, b) => {
      for (let i = 0; i < out.length; i++)
        out[i] = b[i] === 0 ? 0 : a[i] - b[i] * Math.floor(a[i] / b[i]);
    },
  ),
  formula(
    'power',
    'Power',
    'The size of the value, raised to the exponent. It keeps its sign.',
    [VALUE, field('exponent', 2)],
    (out, value, exponent) => {
      for (let i = 0; i < out.length; i++)
        out[i] = value[i] === 0 ? 0 : Math.sign(value[i]) * Math.abs(value[i]) ** exponent[i];
    },
  ),
  formula('absolute', 'Absolute', 'The value without its sign.', [VALUE], (out, value) => {
    for (let i = 0; i < out.length; i++) out[i] = Math.abs(value[i]);
  }),
  formula(
    'invert',
    'Invert',
    '1 − the value, which swaps black and white.',
    [VALUE],
    (out, value) => {
      for (let i = 0; i < out.length; i++) out[i] = 1 - value[i];
    },
  ),
  formula('min', 'Min', 'The lower of A and B.', [A, B], (out, a, b) => {
    for (let i = 0; i < out.length; i++) out[i] = Math.min(a[i], b[i]);
  }),
  formula('max', 'Max', 'The higher of A and B.', [A, B], (out, a, b) => {
    for (let i = 0; i < out.length; i++) out[i] = Math.max(a[i], b[i]);
  }),
  formula('sine', 'Sine', 'Of an angle in degrees.', [ANGLE], (out, angle) => {
    for (let i = 0; i < out.length; i++) out[i] = Math.sin(angle[i] * RADIANS);
  }),
  formula('cosine', 'Cosine', 'Of an angle in degrees.', [ANGLE], (out, angle) => {
    for (let i = 0; i < out.length; i++) out[i] = Math.cos(angle[i] * RADIANS);
  }),
  formula('tangent', 'Tangent', 'Of an angle in degrees.', [ANGLE], (out, angle) => {
    for (let i = 0; i < out.length; i++) out[i] = Math.tan(angle[i] * RADIANS);
  }),
  formula(
    'arctangent',
    'Arctangent',
    'The angle of the point (X, Y), from -180 to 180 degrees.',
    [field('y'), field('x', 1)],
    (out, y, x) => {
      for (let i = 0; i < out.length; i++) out[i] = Math.atan2(y[i], x[i]) * DEGREES;
    },
  ),
];
