import { Type } from '@sinclair/typebox';
import { clamp, lerp, smoothstep } from '../../../base/math/scalar';
import { curveThrough, CurvePoints } from '../curve';
import { defineNode, field } from '../generatorNode';
import { formulasOf } from './formula';

const category = 'Shaping';
const formula = formulasOf(category);
const VALUE = field('value');
const AMOUNT = field('amount', 0.5, { minimum: 0, maximum: 1 });

/** Schlick's curve through (0, 0), (0.5, amount) and (1, 1). */
const bias = (value: number, amount: number): number =>
  value / ((1 / clamp(amount, 1e-4, 1 - 1e-4) - 2) * (1 - value) + 1);

/** A smooth step that becomes a hard one where its two edges meet. */
const rise = (from: number, to: number, value: number): number =>
  from === to ? Number(value >= to) : smoothstep(from, to, value);

const remap = defineNode({
  type: 'remap',
  title: 'Remap',
  category,
  description: 'Stretches one range of values to another.',
  settings: Type.Object({
    clamp: Type.Boolean({ description: 'Keeps the result within the new range.', default: false }),
  }),
  inputs: [VALUE, field('fromLow'), field('fromHigh', 1), field('toLow'), field('toHigh', 1)],
  prepare(node) {
    const [value, fromLow, fromHigh, toLow, toHigh] = [
      'value',
      'fromLow',
      'fromHigh',
      'toLow',
      'toHigh',
    ].map(node.input);
    const [out, clamped] = [node.output(), node.setting<boolean>('clamp')];
    return () => {
      for (let i = 0; i < out.length; i++) {
        const span = fromHigh[i] - fromLow[i];
        const share = span === 0 ? 0 : (value[i] - fromLow[i]) / span;
        out[i] = lerp(toLow[i], toHigh[i], clamped ? clamp(share, 0, 1) : share);
      }
    };
  },
});

const curve = defineNode({
  type: 'curve',
  title: 'Curve',
  category,
  description: 'Reshapes values from 0 to 1 by a smooth curve through points.',
  settings: Type.Object({ points: CurvePoints }),
  inputs: [VALUE],
  prepare(node) {
    const [out, value, at] = [
      node.output(),
      node.input('value'),
      curveThrough(node.setting('points')),
    ];
    return () => {
      for (let i = 0; i < out.length; i++) out[i] = at(value[i]);
    };
  },
});

export const shapingNodes = [
  formula(
    'clamp',
    'Clamp',
    'Keeps the value between Low and High.',
    [VALUE, field('low'), field('high', 1)],
    (out, value, low, high) => {
      for (let i = 0; i < out.length; i++) out[i] = clamp(value[i], low[i], high[i]);
    },
  ),
  formula(
    'mix',
    'Mix',
    'A where the amount is 0, B where it is 1, and a blend between.',
    [field('a'), field('b', 1), AMOUNT],
    (out, a, b, amount) => {
      for (let i = 0; i < out.length; i++) out[i] = lerp(a[i], b[i], clamp(amount[i], 0, 1));
    },
  ),
  remap,
  curve,
  formula(
    'smoothStep',
    'Smooth Step',
    'Eases from 0 at From to 1 at To, which may be the lower. It makes a mask of a height or slope.',
    [VALUE, field('from'), field('to', 1)],
    (out, value, from, to) => {
      for (let i = 0; i < out.length; i++) out[i] = rise(from[i], to[i], value[i]);
    },
  ),
  formula(
    'bias',
    'Bias',
    'Bends values from 0 to 1 so that 0.5 becomes the amount.',
    [VALUE, AMOUNT],
    (out, value, amount) => {
      for (let i = 0; i < out.length; i++) out[i] = bias(clamp(value[i], 0, 1), amount[i]);
    },
  ),
  formula(
    'gain',
    'Gain',
    'The contrast of values from 0 to 1. An amount above 0.5 raises it.',
    [VALUE, AMOUNT],
    (out, value, amount) => {
      for (let i = 0; i < out.length; i++) {
        const fromEnd = clamp(Math.min(value[i], 1 - value[i]), 0, 1);
        const bent = bias(2 * fromEnd, 1 - amount[i]) / 2;
        out[i] = value[i] < 0.5 ? bent : 1 - bent;
      }
    },
  ),
  formula(
    'steps',
    'Steps',
    'Rounds down to whole steps, as for terraces. Softness is the share of each step that is a ramp.',
    [VALUE, field('step', 0.2, { minimum: 0 }), field('softness', 0, { minimum: 0, maximum: 1 })],
    (out, value, step, softness) => {
      for (let i = 0; i < out.length; i++) {
        const steps = value[i] / step[i];
        const whole = Math.floor(steps);
        const ramp = rise(1 - clamp(softness[i], 0, 1), 1, steps - whole);
        out[i] = step[i] > 0 ? (whole + ramp) * step[i] : value[i];
      }
    },
  ),
];
