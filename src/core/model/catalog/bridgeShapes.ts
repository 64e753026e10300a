import type { Vec3 } from '../../base/math/transform';
import type { Part } from './definition';

const PLANKS = ['#a97c4b', '#9a6e41', '#b48754', '#a17445', '#ad8150'];
const [BEAM, BEAM_TOP, RAIL_TOP] = ['#573a22', '#7a5533', '#a67745'];
const STONES = ['#a39c90', '#8f897f', '#b0a99b', '#99928a', '#868077'];
const [MORTAR, COPING] = ['#5f5a53', '#c2bbab'];

const box = (size: Vec3, position: Vec3, color: string, more: object = {}): Part => ({
  type: 'box',
  size,
  position,
  rotation: [0, 0, 0],
  scale: [1, 1, 1],
  color,
  ...more,
});

const pyramid = (side: number, height: number, position: Vec3, color: string): Part => ({
  type: 'cone',
  radius: side * Math.SQRT1_2,
  height,
  sides: 4,
  position,
  rotation: [0, 0, 0],
  scale: [1, 1, 1],
  color,
});

const timber = (size: Vec3, position: Vec3, tilt = 0): Part =>
  box(size, position, BEAM, { topColor: BEAM_TOP, rotation: [0, 0, tilt] });

const DECK = [
  ...PLANKS.map((color, at) =>
    box([0.38, 0.09, 4.2 + 0.04 * (at % 3)], [0.4 * (at - 2), -0.045, 0], color),
  ),
  box([2, 0.04, 3.8], [0, -0.1, 0], '#3b2817'),
  ...[-1.88, 0, 1.88].map((z) => timber([2.06, 0.36, 0.26], [0, -0.27, z])),
  timber([0.2, 0.2, 4.6], [-1, -0.36, 0]),
];

const RAIL = [
  timber([0.17, 1.55, 0.17], [-1, 0.375, 0]),
  pyramid(0.24, 0.12, [-1, 1.21, 0], RAIL_TOP),
  box([2.02, 0.09, 0.2], [0, 1, 0], BEAM_TOP, { topColor: RAIL_TOP }),
  timber([2, 0.09, 0.1], [0, 0.17, 0]),
  ...[1, -1].map((side) =>
    box([1.98, 0.075, 0.05], [0, 0.585, 0.02 * side], '#8d6339', { rotation: [0, 0, 22 * side] }),
  ),
];

const PILLAR = [
  box([0.68, 1.9, 0.68], [0, -0.7, 0], STONES[4], { topColor: STONES[1] }),
  ...[0, 1, 2].map((at) => box([0.54, 0.32, 0.54], [0, 0.42 + 0.34 * at, 0], STONES[(2 + at) % 4])),
  box([0.5, 1.05, 0.5], [0, 0.76, 0], MORTAR),
  box([0.68, 0.12, 0.68], [0, 1.33, 0], COPING),
  pyramid(0.56, 0.2, [0, 1.49, 0], COPING),
];

/** One course of blocks between joints along z, with a pointed stone at each end to part the water. */
const course = (y: number, joints: readonly number[], shade: number): Part[] => [
  ...joints.slice(1).map((to, at) => {
    const from = joints[at];
    return box([0.9, 0.57, to - from - 0.03], [0, y, (from + to) / 2], STONES[(shade + at) % 5]);
  }),
  ...[-2, 2].map((z, at) =>
    box([0.62, 0.57, 0.62], [0, y, z], STONES[(shade + 3 * at + 1) % 5], { rotation: [0, 45, 0] }),
  ),
];

const MASONRY = [
  box([0.84, 1.2, 4], [0, -0.6, 0], MORTAR),
  ...course(-0.3, [-2, -1, 0, 1, 2], 0),
  ...course(-0.9, [-2, -1.4, -0.5, 0.5, 1.4, 2], 2),
];

const BRACES = [-1.88, 1.88].flatMap((z) =>
  [1, -1].map((side) => timber([2.2, 0.2, 0.2], [1.1 * side, -0.68, z], 42 * side)),
);

/**
 * The parts of the built-in bridge, for a road that runs along x and is 4 m wide. The deck and rail
 * are 2 m long, and y 0 is the way. The parts of a pier hang from its top, and masonry is 1.2 m high.
 */
export const BRIDGE_SHAPES = {
  Deck: DECK,
  Rail: RAIL,
  Pillar: PILLAR,
  Masonry: MASONRY,
  Coping: [box([1.1, 0.16, 5], [0, -0.07, 0], COPING)],
  Braces: BRACES,
} satisfies Record<string, readonly Part[]>;

/** As a `mesh` component names it. */
export const bridgeAsset = (shape: string): string => `/Hillfort/Bridge/${shape}`;
