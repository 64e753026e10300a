import { computed, effect, signal, untracked } from '@preact/signals';
import { isIdPath } from '../../../src/core/base';
import { hollow, hollowableOf } from '../../../src/core/edit/solids';
import { describeThings, entityIds, entityThing, type Thing } from '../../../src/core/edit/things';
import { editSelection } from '../../../src/core/edit/selection';
import { solid } from '../../../src/core/model/components';
import { isTeamComponent } from '../../../src/core/model/config';
import { diffDocs, withDefaults } from '../../../src/core/records';
import { solidsOf, type PlacedSolid } from '../../../src/core/scene/solids';
import { Empty } from '../../controls/Section';
import { actionItem } from '../../shell/ActionButton';
import { log } from '../../shell/log';
import { catalog, remembered } from '../../shell/view';
import { onSelection } from '../editing/commands';
import { hitsUnder } from '../editing/pickThing';
import { stateOf } from '../editing/state';
import { WorldLabels, type WorldLabel } from '../editing/WorldLabels';
import { knobUnder } from '../../scene/editing/knobs';
import type { Feature, Mode } from '../feature';
import { clickOrDrag, type Pointer } from '../pointer';
import { SolidDrawing } from './drawing';
import { dragHandle, handlesOf, type Handle } from './handles';
import { footprintLabels, sizeLabels, SolidMarks } from './marks';
import { OptionsPanel, SolidOptions } from './options';

const ACTION = 'tool.solid';
/** The step while Ctrl is held, in metres. */
const FINE_STEP = 0.01;
/** More selected solids than this get no handles. */
const MAX_HANDLED = 8;

/** Blocking out: drawing solids, resizing them by their handles, and hollowing them. */
export const solids: Feature = (editor) => {
  const { viewport } = editor;
  const state = stateOf(editor);
  const options = remembered('solidOptions', withDefaults(SolidOptions, {} as SolidOptions));
  const isTaken = (): boolean => isTeamComponent(catalog.value.config, solid.type);
  function stepFor({ ctrl }: Pointer): number {
    const { enabled, grid } = editor.snapping.value;
    return ctrl ? FINE_STEP : enabled ? grid : options.value.step;
  }
  const drawing = new SolidDrawing(editor, () => options.value, stepFor);

  const placedOf = (ids: readonly string[]): PlacedSolid[] =>
    ids.flatMap((id) => solidsOf(editor.resolved.value).get(id) ?? []).map(({ placed }) => placed);
  const handled = computed(() => {
    if (editor.mode.value !== ACTION || editor.takeover.value) return [];
    const { editable } = state;
    return editable.length > MAX_HANDLED ? [] : placedOf(entityIds(editable));
  });
  const handles = computed(() => handled.value.flatMap(handlesOf));
  const hovered = signal<Handle | undefined>(undefined);
  let isDragging = false;

  const marks = new SolidMarks();
  viewport.helpers.add(marks.object);
  effect(() => {
    marks.show(handles.value, hovered.value, drawing.footprint.value);
    viewport.redraw();
  });
  effect(() => {
    if (editor.mode.value === ACTION) return () => untracked(() => drawing.cancel());
    return undefined;
  });

  function labels(): WorldLabel[] {
    const footprint = drawing.footprint.value;
    const ofFootprint = footprint ? footprintLabels(footprint) : [];
    const [measured] = [...placedOf(drawing.drafted.value), ...handled.value];
    return ofFootprint.length > 0 || !measured
      ? ofFootprint
      : sizeLabels(measured, viewport.rig.camera.position.toArray());
  }

  /** A second click takes what is behind, such as the wall around a cutter. */
  function select(pointer: Pointer): void {
    const things = state.pickable(hitsUnder(editor, pointer).map(({ thing }) => thing));
    const selection = editor.selection.value;
    const adds = pointer.shift || pointer.ctrl;
    const next = adds ? 0 : (things.indexOf(selection[0]) + 1) % things.length;
    editor.select(
      editSelection(selection, things.slice(next, next + 1), adds ? 'toggle' : 'replace'),
    );
  }

  const shellsOf = (things: readonly Thing[]): PlacedSolid[] =>
    entityIds(things)
      .filter((id) => !isIdPath(id))
      .flatMap((id) => hollowableOf(editor.resolved.value, id) ?? []);

  function hollowAll(things: readonly Thing[]): void {
    const shells = shellsOf(things);
    if (shells.length === 0)
      return log('warning', 'Select a solid box, cylinder or prism of this level to hollow.');
    let { level } = editor;
    const rooms = shells.map((shell) => {
      const made = hollow(level, editor.resolved.value, shell, options.value.wall);
      if (made.warning) log('warning', made.warning);
      level = made.level;
      return entityThing(made.room);
    });
    const what = describeThings(
      editor.level,
      shells.map(({ entity }) => entityThing(entity)),
    );
    editor.commit(diffDocs(`Hollow ${what}`, editor.level, level), rooms);
  }

  const mode: Mode = {
    action: ACTION,
    Options: () =>
      isTaken() ? (
        <Empty>
          This project has a component type of its own called "solid". Rename that in hillfort.json
          to draw solids.
        </Empty>
      ) : (
        <OptionsPanel options={options} canHollow={shellsOf(state.editable).length > 0} />
      ),
    hints: () => [
      ['Drag', 'a footprint, or a handle'],
      ['Click', 'select'],
      ['Ctrl', 'off the grid'],
    ],
    moreHints: [
      ['Drag a grey handle', 'add a corner to a prism'],
      ['Drag a corner onto the next', 'remove it'],
    ],
    hover(pointer) {
      if (isDragging || editor.takeover.value) return;
      hovered.value = pointer && knobUnder(editor.viewport, handles.value, pointer);
      drawing.hover(hovered.value || isTaken() ? undefined : pointer);
    },
    press(start) {
      if (isTaken()) return undefined;
      const handle = knobUnder(editor.viewport, handles.value, start);
      const gesture = clickOrDrag(
        start,
        () => select(start),
        () => (handle ? dragHandle(editor, handle, start, stepFor) : drawing.drag(start)),
      );
      const ending = (end: () => void) => (): void => {
        isDragging = false;
        end();
      };
      isDragging = true;
      return { update: gesture.update, end: ending(gesture.end), cancel: ending(gesture.cancel) };
    },
  };

  return {
    modes: [mode],
    actions: { 'solid.hollow': onSelection(editor, hollowAll) },
    menu: () => (shellsOf(state.editable).length > 0 ? [actionItem('solid.hollow')] : []),
    Overlay: () => <WorldLabels viewport={viewport} labels={labels} />,
  };
};
