import type { Level } from '../../model/level/level';
import { baseHeight } from '../../scene/graphs/baseHeight';
import { clamp } from '../../base/math/scalar';
import { draftGesture } from '../tools/draftGesture';
import type { GroundInput, Tool } from '../tools/tool';
import { gridOf } from '../../model/heightfield/grid';
import { withRole } from '../terrain/masks';
import { withNewPaintable } from '../terrain/paintable';
import { dabAlong, dabOver } from './dab';
import { DabTrail } from './dabTrail';
import { smooth } from './smooth';
import type { Stroke, StrokeOptions, TerrainBrush } from './terrainBrush';

/** The distance between dabs, as a share of the radius. */
const SPACING = 0.2;
const DABS_PER_SECOND = 10;
/** In samples: a smaller brush could miss them all, and a larger one would stall the view. */
const [SMALLEST_RADIUS, LARGEST_RADIUS] = [0.75, 256];

type Advance = (draft: Level, input: GroundInput) => Level;

/** The constraint is read from the level before the stroke, so that its edge holds still. */
function advanceOf({ motion, apply }: TerrainBrush, stroke: Stroke<never>): Advance {
  const { before, constraint, brush, start, airbrush } = stroke;
  if (motion === 'trail') {
    const trail = new DabTrail(brush.radius * SPACING, airbrush ? DABS_PER_SECOND : 0);
    return (draft, input) =>
      trail
        .advance(input)
        .reduce(
          (level, at) => apply(level, dabAlong(before, constraint, brush, at, at), stroke),
          draft,
        );
  }
  const from = [start[0], start[2]] as const;
  if (motion === 'area') {
    const result = apply(before, dabOver(before, constraint, gridOf(before)!, from), stroke);
    return () => result;
  }
  return (_, { point: [x, , z] }) => {
    const to = [x, z] as const;
    const dab = dabAlong(before, constraint, brush, motion === 'line' ? from : to, to);
    return apply(before, dab, stroke);
  };
}

/** The level with the layer or mask that a stroke paints, which the first stroke has to add. */
function withTarget(level: Level, { paints }: TerrainBrush, target?: string): [Level, string?] {
  return paints && target === undefined ? withNewPaintable(level, paints) : [level, target];
}

/** The tool that strokes with a brush. With Shift it smooths the ground instead. */
export const strokeWith = (chosen: TerrainBrush): Tool<StrokeOptions<object>> => ({
  begin(context, options, first) {
    const kind = first.shift ? smooth : chosen;
    const [level, target] = withTarget(context.level, kind, options.target);
    const { spacing } = gridOf(level)!;
    const [x, , z] = first.point;
    const [usual, opposite] = kind.labels;
    const inverted = !!first.ctrl && opposite !== undefined;
    const radius = clamp(options.brush.radius, SMALLEST_RADIUS * spacing, LARGEST_RADIUS * spacing);
    const stroke = {
      ...options,
      brush: { ...options.brush, radius },
      target,
      // A mask that held back its own brush could never be erased, or never grow.
      constraint:
        kind.paints === 'masks' ? withRole(options.constraint, target!, 'off') : options.constraint,
      before: level,
      start: [x, baseHeight(level, x, z), z],
      inverted,
    } as Stroke<never>;
    const advance = advanceOf(kind, stroke);
    const gesture = draftGesture<GroundInput>(
      context,
      inverted ? opposite : usual,
      (draft, input) => advance(draft === context.level ? level : draft, input),
    );
    gesture.update(first);
    return gesture;
  },
});
