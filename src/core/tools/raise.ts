import { Type, type Static } from '@sinclair/typebox';
import type { Level } from '../level/level';
import { lerp, smoothstep } from '../math/scalar';
import { gridOf, regionAround, xOf, zOf } from '../terrain/grid';
import { readHeights, writeHeights } from '../terrain/heights';
import { draftGesture } from './draftGesture';
import type { GroundInput, Tool } from './tool';

export const Brush = Type.Object({
  radius: Type.Number({
    description: 'How far the brush reaches.',
    minimum: 0.5,
    maximum: 128,
    default: 8,
    unit: 'm',
    widget: 'slider',
    step: 0.5,
  }),
  power: Type.Number({
    description: 'How strongly it acts.',
    minimum: 0.01,
    maximum: 1,
    default: 0.4,
    widget: 'slider',
  }),
  hardness: Type.Number({
    description: 'The share of the radius at full power.',
    minimum: 0,
    maximum: 1,
    default: 0.2,
    widget: 'slider',
  }),
});
export type Brush = Static<typeof Brush>;

/** The distance between dabs, as a share of the radius. */
const SPACING = 0.2;

function dab(
  level: Level,
  x: number,
  z: number,
  { radius, power, hardness }: Brush,
  sign: number,
): Level {
  const grid = gridOf(level)!;
  const region = regionAround(grid, x, z, radius);
  const heights = readHeights(level, region);
  const lift = sign * power * radius * SPACING;
  for (let row = 0, index = 0; row < region.depth; row++) {
    for (let column = 0; column < region.width; column++, index++) {
      const distance = Math.hypot(
        xOf(grid, region.column + column) - x,
        zOf(grid, region.row + row) - z,
      );
      heights[index] += lift * (1 - smoothstep(hardness * 0.999, 1, distance / radius));
    }
  }
  return writeHeights(level, heights, region);
}

/** Raises the ground or, with Ctrl, lowers it. Dabs are evenly spaced however fast the mouse moves. */
export const raise: Tool<Brush> = {
  begin(context, brush, start) {
    const sign = start.ctrl ? -1 : 1;
    let last: [number, number] | undefined;
    const gesture = draftGesture<GroundInput>(
      context,
      sign > 0 ? 'Raise terrain' : 'Lower terrain',
      (level, { point: [x, , z] }) => {
        let draft = last ? level : dab(level, x, z, brush, sign);
        last ??= [x, z];
        for (
          let share;
          (share = (brush.radius * SPACING) / Math.hypot(x - last[0], z - last[1])) <= 1;
        ) {
          last = [lerp(last[0], x, share), lerp(last[1], z, share)];
          draft = dab(draft, last[0], last[1], brush, sign);
        }
        return draft;
      },
    );
    gesture.update(start);
    return gesture;
  },
};
