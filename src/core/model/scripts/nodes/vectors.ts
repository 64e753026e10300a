import { vec3 } from 'gl-matrix';
import { add, newVec3, scaled, subtract, type Vec3 } from '../../../base/math/transform';
import { number, result, vector } from '../pins';
import { defineNode } from '../scriptNode';
import { formulasOf } from './pure';

const category = 'Vectors';
const formula = formulasOf(category);
const AXES = ['x', 'y', 'z'];
const [one, two] = [[vector('a')], [vector('a'), vector('b')]];

const breakVector = defineNode({
  type: 'breakVector',
  title: 'Break Vector',
  category,
  description: "A vector's three numbers.",
  inputs: one,
  outputs: AXES.map((axis) => result('number', axis)),
  compute: (node, pin) => node.input<Vec3>('a')[AXES.indexOf(pin)],
});

export const vectorNodes = [
  formula(
    'makeVector',
    'Make Vector',
    'A vector from three numbers.',
    AXES.map((axis) => number(axis)),
    'vector',
    (...parts: number[]) => parts,
  ),
  breakVector,
  formula('addVectors', 'Add Vectors', 'A + B.', two, 'vector', add),
  formula('subtractVectors', 'Subtract Vectors', 'A − B.', two, 'vector', subtract),
  formula(
    'scaleVector',
    'Scale Vector',
    'A, made longer by a factor.',
    [...one, number('factor', 1)],
    'vector',
    scaled,
  ),
  formula(
    'normalize',
    'Normalize',
    'The direction of A, with a length of 1.',
    one,
    'vector',
    (a: Vec3) => vec3.normalize(newVec3(), a) as Vec3,
  ),
  formula('vectorLength', 'Vector Length', 'How long A is.', one, 'number', vec3.length),
  formula('distance', 'Distance', 'How far A is from B.', two, 'number', vec3.distance),
  formula('dot', 'Dot Product', 'A · B.', two, 'number', vec3.dot),
];
