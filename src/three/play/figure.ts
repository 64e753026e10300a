import type { Vec3 } from '../../core/base';
import type { Part } from '../../core/model/catalog';
import type { Costume } from '../../core/scene/characters';

const [TUNIC, SKIN, LEGS, HAIR] = ['#e2673a', '#f0c49c', '#4b4038', '#5a3a22'];

const block = (size: Vec3, position: Vec3, color: string): Part => ({
  type: 'box',
  size,
  position,
  color,
  rotation: [0, 0, 0],
  scale: [1, 1, 1],
});

export const FIGURE_HEIGHT = 1.8;

/** The player, where the level does not say what it looks like. */
export const PLAIN_FIGURE: Costume = {
  isFigure: true,
  parts: [
    ...[-1, 1].flatMap((side) => [
      block([0.19, 0.8, 0.21], [side * 0.12, 0.4, 0], LEGS),
      block([0.14, 0.62, 0.17], [side * 0.33, 1.11, 0], TUNIC),
    ]),
    block([0.5, 0.7, 0.3], [0, 1.1, 0], TUNIC),
    block([0.52, 0.09, 0.32], [0, 0.88, 0], HAIR),
    block([0.29, 0.3, 0.29], [0, 1.61, 0], SKIN),
    block([0.32, 0.22, 0.3], [0, 1.7, 0.04], HAIR),
  ],
};
