import { AXIS_NAMES, SIDES } from '../../../src/core/edit/actions';
import {
  align,
  distribute,
  drop,
  movesOf,
  shift,
  snapToGrid,
  type Bounds,
  type Support,
} from '../../../src/core/edit/selection';
import type { Moves, Thing } from '../../../src/core/edit/things';
import { add, IDENTITY, scaled, type Vec3 } from '../../../src/core/base';
import { groundHeight, groundNormal } from '../../../src/core/scene/terrain';
import { actionItem } from '../../shell/ActionButton';
import type { ActionHandlers } from '../../shell/view';
import type { LevelEditor } from '../editor';
import type { Feature } from '../feature';
import { boundsOf, commitMoves, onSelection, screenAxis } from './commands';
import { GIZMOS, SelectOptions, stateOf, type GizmoMode } from './state';
import { surfaceFinder } from './surfaces';

function dropped(editor: LevelEditor, things: readonly Thing[]): Moves {
  const { level } = editor;
  const surfaceAlong = surfaceFinder(editor, level, things);
  // From a little above, so that what stands on something already stays there.
  const supportUnder = (position: Vec3): Support => {
    const [x, , z] = position;
    const ground: Support = {
      point: [x, groundHeight(level, x, z), z],
      normal: groundNormal(level, x, z),
    };
    const found = surfaceAlong({ origin: add(position, [0, 0.1, 0]), direction: [0, -1, 0] });
    return found && found.point[1] > ground.point[1] + 1e-3 ? found : ground;
  };
  return drop(level, things, supportUnder, {
    lean: editor.snapping.value.lean,
    boundsOf: (thing) => boundsOf(editor, thing),
  });
}

function moveActions(editor: LevelEditor): ActionHandlers {
  const moving = (verb: string, moves: (things: readonly Thing[]) => Moves): (() => unknown) =>
    onSelection(editor, (things) => commitMoves(editor, verb, moves(things)));
  const nudge = (direction: () => Vec3, sign: number): (() => unknown) =>
    moving('Nudge', (things) => {
      const offset = scaled(direction(), sign * editor.snapping.value.grid);
      return shift(editor.level, things, () => offset);
    });
  const [right, ahead] = (['right', 'ahead'] as const).map((way) => () => screenAxis(editor, way));
  const bounds = (thing: Thing): Bounds => boundsOf(editor, thing);
  const arranging = AXIS_NAMES.flatMap((name, axis) => [
    ...SIDES.map((side) => [
      `align.${name}.${side}`,
      moving('Align', (things) => align(editor.level, things, axis, side, bounds)),
    ]),
    [
      `distribute.${name}`,
      moving('Distribute', (things) => distribute(editor.level, things, axis, bounds)),
    ],
  ]);
  return {
    ...Object.fromEntries(arranging),
    'nudge.left': nudge(right, -1),
    'nudge.right': nudge(right, 1),
    'nudge.forward': nudge(ahead, 1),
    'nudge.back': nudge(ahead, -1),
    'nudge.up': nudge(() => [0, 1, 0], 1),
    'nudge.down': nudge(() => [0, 1, 0], -1),
    dropToGround: moving('Drop', (things) => dropped(editor, things)),
    'snap.selection': moving('Snap', (things) =>
      snapToGrid(editor.level, things, editor.snapping.value.grid),
    ),
    resetTransform: moving('Reset', (things) =>
      movesOf(editor.level, things, ({ position }) => ({ ...IDENTITY, position })),
    ),
  };
}

/** Choosing handles and snapping, and the commands that move things. */
export const transforming: Feature = (editor) => {
  const state = stateOf(editor);
  const { snapping } = editor;

  const chooseGizmo = (mode: GizmoMode) => (): void => {
    if (state.dragged.value) return;
    state.gizmo.value = mode;
    editor.mode.value = 'tool.select';
  };
  const cycle = (key: 'axes' | 'pivot') => (): void => {
    const choices: string[] = SelectOptions.properties[key].enum;
    const next = (choices.indexOf(state.options.value[key]) + 1) % choices.length;
    state.setOption({ [key]: choices[next] });
  };

  return {
    actions: {
      ...Object.fromEntries(Object.entries(GIZMOS).map(([id, mode]) => [id, chooseGizmo(mode)])),
      ...moveActions(editor),
      'gizmo.axes': cycle('axes'),
      'gizmo.pivot': cycle('pivot'),
      'snap.toggle': () =>
        (snapping.value = { ...snapping.value, enabled: !snapping.value.enabled }),
    },
    menu() {
      const { length } = state.editable;
      const items = [
        ['dropToGround', 'snap.selection', 'resetTransform'].map((id) => actionItem(id)),
        ...AXIS_NAMES.map((axis) => [
          ...SIDES.map((side) => actionItem(`align.${axis}.${side}`, { disabled: length < 2 })),
          actionItem(`distribute.${axis}`, { disabled: length < 3 }),
        ]),
      ];
      return length > 0 ? [{ label: 'Arrange', icon: 'move', items }] : [];
    },
    Overlay: () => (state.readout.value ? <div class="readout">{state.readout.value}</div> : null),
  };
};
