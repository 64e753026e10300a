import { clamp, lerp, RADIANS } from '../../../base/math/scalar';
import { number, result } from '../pins';
import { defineNode, type ScriptNode } from '../scriptNode';
import { formulasOf } from './pure';

const category = 'Maths';
const formula = formulasOf(category);

const ofOne = (
  type: string,
  title: string,
  description: string,
  compute: (a: number) => number,
): ScriptNode => formula(type, title, description, [number('a')], 'number', compute);
const ofTwo = (
  type: string,
  title: string,
  description: string,
  compute: (a: number, b: number) => number,
): ScriptNode => formula(type, title, description, [number('a'), number('b')], 'number', compute);

const randomFloat = defineNode({
  type: 'randomFloat',
  title: 'Random Float in Range',
  category,
  description: "A new number from the run's seed, each time it is read.",
  inputs: [number('min'), number('max', 1)],
  outputs: [result('number')],
  compute: (node) => lerp(node.input('min'), node.input('max'), node.world.random()),
});

const randomInteger = defineNode({
  type: 'randomInteger',
  title: 'Random Integer in Range',
  category,
  description: "A new whole number from the run's seed, with both ends included.",
  inputs: [number('min'), number('max', 6)],
  outputs: [result('number')],
  compute: (node) =>
    Math.floor(
      lerp(Math.ceil(node.input('min')), Math.floor(node.input('max')) + 1, node.world.random()),
    ),
});

export const mathsNodes = [
  ofTwo('add', 'Add', 'A + B.', (a, b) => a + b),
  ofTwo('subtract', 'Subtract', 'A − B.', (a, b) => a - b),
  ofTwo('multiply', 'Multiply', 'A × B.', (a, b) => a * b),
  ofTwo('divide', 'Divide', 'A ÷ B, or 0 if B is 0.', (a, b) => a / b),
  ofTwo('modulo', 'Modulo', 'The remainder of A ÷ B.', (a, b) => a % b),
  ofTwo('power', 'Power', 'A to the power of B.', Math.pow),
  ofTwo('min', 'Min', 'The lesser of the two.', Math.min),
  ofTwo('max', 'Max', 'The greater of the two.', Math.max),
  ofOne('abs', 'Absolute', 'A without its sign.', Math.abs),
  ofOne('floor', 'Floor', 'A, rounded down.', Math.floor),
  ofOne('round', 'Round', 'The whole number nearest to A.', Math.round),
  ofOne('sqrt', 'Square Root', 'The root of A, or 0 if A is negative.', Math.sqrt),
  ofOne('sin', 'Sin', 'The sine of A degrees.', (a) => Math.sin(a * RADIANS)),
  ofOne('cos', 'Cos', 'The cosine of A degrees.', (a) => Math.cos(a * RADIANS)),
  formula(
    'clamp',
    'Clamp',
    'The value, kept between Min and Max.',
    [number('value'), number('min'), number('max', 1)],
    'number',
    clamp,
  ),
  formula(
    'lerp',
    'Lerp',
    'A at an alpha of 0, and B at 1.',
    [number('a'), number('b', 1), number('alpha')],
    'number',
    lerp,
  ),
  randomFloat,
  randomInteger,
];
