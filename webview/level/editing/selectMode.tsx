import { editSelection, instancesOfThing, reachedBy } from '../../../src/core/edit/selection';
import { idOf, kindOf, type Thing } from '../../../src/core/edit/things';
import type { Gesture } from '../../../src/core/edit/tools';
import type { Hit } from '../../../src/three/instances/pick';
import type { LevelEditor } from '../editor';
import type { Mode } from '../feature';
import { clickOrDrag, isSameSpot, type Pointer } from '../pointer';
import { dragBox } from './boxSelect';
import { dragFreely } from './freeDrag';
import { Gizmo } from './gizmo';
import { hitsUnder } from './pickThing';
import type { SelectionHistory } from './selectionHistory';
import { SelectButtons } from './SelectButtons';
import { stateOf } from './state';

const DOUBLE_CLICK_SECONDS = 0.4;

export function selectMode(editor: LevelEditor, history: SelectionHistory): Mode {
  const state = stateOf(editor);
  const gizmo = new Gizmo(editor);
  let lastClick: Pointer | undefined;

  const hitsAt = (pointer: Pointer): Hit[] =>
    hitsUnder(editor, pointer).filter(({ thing }) => state.canPick(thing));
  /** A prefab instance comes before its parts. A plain click on the selected one reaches inside. */
  const reached = ({ thing }: Hit, enters: boolean): Thing =>
    reachedBy(thing, editor.selection.value, enters);
  const onGrip = (pointer?: Pointer): boolean => state.grips.some((grips) => grips.hover(pointer));
  const isPlain = ({ shift, ctrl }: Pointer): boolean => !shift && !ctrl;
  const isSelected = ({ thing }: Hit): boolean =>
    [thing, ...instancesOfThing(thing)].some((each) => editor.selection.value.includes(each));

  /** The nearest thing; for a second click on one spot, the next behind it, or a node's whole graph. */
  function clicked(pointer: Pointer): Thing[] {
    const things = [...new Set(hitsAt(pointer).map((hit) => reached(hit, isPlain(pointer))))];
    const last = lastClick && isSameSpot(lastClick, pointer) ? lastClick : undefined;
    lastClick = pointer;
    if (things.length === 0 || !last) return things.slice(0, 1);
    const isDouble = pointer.time - last.time < DOUBLE_CLICK_SECONDS;
    const whole = isDouble && kindOf(things[0]).whole?.(editor.level, idOf(things[0]));
    if (whole) return whole;
    const selection = editor.selection.value;
    const cycles = selection.length === 1 && isPlain(pointer);
    return [things[cycles ? (things.indexOf(selection[0]) + 1) % things.length : 0]];
  }

  function take(
    things: readonly Thing[],
    { shift, ctrl }: Pointer,
    withCtrl: 'toggle' | 'remove',
  ): void {
    const how = ctrl ? withCtrl : shift ? 'add' : 'replace';
    history.select(editSelection(editor.selection.value, things, how));
  }

  function beginDrag(start: Pointer): Gesture<Pointer> {
    editor.hovered.value = lastClick = undefined;
    const [hit] = hitsAt(start);
    const carries = state.gizmo.value === 'translate' && hit && isSelected(hit);
    return (
      state.grips.map((grips) => grips.drag(start)).find(Boolean) ??
      gizmo.drag(start) ??
      (carries
        ? dragFreely(editor, gizmo.pivot!, start, hit.point)
        : dragBox(editor, start, (things) => take(things, start, 'remove')))
    );
  }

  return {
    action: 'tool.select',
    Buttons: () => <SelectButtons editor={editor} />,
    hints: () => [
      ['Click', 'select'],
      ['Drag', 'box or move'],
      ['Shift', 'add'],
      ['Ctrl', 'toggle'],
      ['W E R', 'move, rotate, scale'],
      ['F', 'frame'],
    ],
    moreHints: [
      ['Click again', 'select a part of a prefab, or what is behind'],
      ['Double-click', "select a node's whole graph"],
      ['Ctrl+Box', 'deselect'],
      ['Shift+Drag', 'drag a copy'],
      ['Ctrl+Drag', 'reverse snapping'],
      ['Esc', 'cancel a drag'],
    ],
    hover(pointer) {
      if (state.dragged.value) return;
      const isOnGrip = onGrip(pointer);
      const isOnHandle = gizmo.hover(isOnGrip ? undefined : pointer) || isOnGrip;
      const hit = pointer && !isOnHandle ? hitsAt(pointer)[0] : undefined;
      editor.hovered.value = hit && reached(hit, isPlain(pointer!));
    },
    aim(pointer) {
      const [hit] = hitsAt(pointer);
      if (hit && !isSelected(hit)) history.select([reached(hit, false)]);
    },
    press: (start) =>
      clickOrDrag(
        start,
        () => {
          if (onGrip(start)) return;
          const things = clicked(start);
          // A click on a handle with nothing behind it was meant as a drag.
          if (things.length > 0 || !gizmo.hover(start)) take(things, start, 'toggle');
        },
        () => beginDrag(start),
      ),
  };
}
