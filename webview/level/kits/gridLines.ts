import { computed, effect } from '@preact/signals';
import { add, scaled, type Vec3 } from '../../../src/core/base';
import { snapped } from '../../../src/core/edit/selection';
import { Lines } from '../../scene/editing/lines';
import type { LevelEditor } from '../editor';
import { kitOf } from '../editing/kitState';

const COLORS = { grid: '#8fc7ff', joint: '#4dffd2' };
/** The grid reaches this many cells each way from what the camera looks at. */
const CELLS = 16;
const CROSS: readonly Vec3[] = [0, 1, 2].flatMap((axis) =>
  [-1, 1].map((end) => [0, 0, 0].with(axis, end) as Vec3),
);

/** Draws the grid while it is off the ground, and a cross where a piece has snapped. */
export function showGrid(editor: LevelEditor): void {
  const { viewport } = editor;
  const { gridHeight, joint } = kitOf(editor);
  const grid = new Lines({ width: 1, hiddenOpacity: 0.1 });
  const cross = new Lines({ width: 3, hiddenOpacity: 1 });
  const drawGrid = (y: number): void => {
    const { focus, distance } = viewport.rig.state.value;
    const size = editor.snapping.value.grid;
    // From afar, only every second or fourth line is drawn.
    const step = size * 2 ** Math.max(0, Math.ceil(Math.log2(distance / (2 * CELLS * size))));
    const [x, z, reach] = [snapped(focus[0], step), snapped(focus[2], step), CELLS * step];
    for (let line = -CELLS; line <= CELLS; line++) {
      const by = line * step;
      grid.add(
        [
          [x + by, y, z - reach],
          [x + by, y, z + reach],
        ],
        COLORS.grid,
      );
      grid.add(
        [
          [x - reach, y, z + by],
          [x + reach, y, z + by],
        ],
        COLORS.grid,
      );
    }
  };
  const drawCross = (at: Vec3): void => {
    const arm = viewport.rig.pose.distance / 60;
    cross.add(
      CROSS.map((end) => add(at, scaled(end, arm))),
      COLORS.joint,
    );
  };
  const drawn = [
    computed(() => grid.redraw(() => gridHeight.value !== null && drawGrid(gridHeight.value))),
    computed(() => cross.redraw(() => joint.value && drawCross(joint.value))),
  ];
  viewport.helpers.add(grid.object, cross.object);
  viewport.beforeDraw(() => drawn.map(({ value }) => value));
  effect(() => {
    void [gridHeight.value, joint.value, editor.snapping.value];
    viewport.redraw();
  });
}
