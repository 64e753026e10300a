import { vec3 } from 'gl-matrix';
import { deleteThings } from '../../../src/core/level/things';
import { ActionButton } from '../../shell/ActionButton';
import { catalog, remembered } from '../../shell/view';
import type { Feature, Mode } from '../feature';
import { EntityInspector } from './EntityInspector';
import { Gizmo, type GizmoMode } from './gizmo';
import { Outliner } from './Outliner';
import { outlineSelection } from './selectionOutline';

const GIZMOS: Readonly<Record<string, GizmoMode>> = {
  'gizmo.move': 'translate',
  'gizmo.rotate': 'rotate',
  'gizmo.scale': 'scale',
};

/** Selecting, transforming, deleting and inspecting things. */
export const editing: Feature = (editor) => {
  const gizmoMode = remembered<GizmoMode>('gizmo', 'translate');
  const gizmo = new Gizmo(editor, gizmoMode);
  outlineSelection(editor);

  const select: Mode = {
    action: 'tool.select',
    hints: () => [
      ['Click', 'select'],
      ['Shift+Click', 'add'],
      ['W E R', 'move, rotate, scale'],
      ['F', 'frame'],
    ],
    hover: (pointer) => pointer && gizmo.hover(pointer),
    press(pointer) {
      const drag = gizmo.press(pointer);
      if (drag) return drag;
      const ground = pointer.ground ? vec3.distance(pointer.ray.origin, pointer.ground) : Infinity;
      const hit = editor.scene
        .pick(pointer.ray)
        .filter(({ distance }) => distance <= ground)
        .slice(0, 1);
      editor.select([
        ...(pointer.shift ? editor.selection.value : []),
        ...hit.map(({ thing }) => thing),
      ]);
      return undefined;
    },
  };

  const chooseGizmo = (mode: GizmoMode) => () => {
    gizmoMode.value = mode;
    editor.mode.value = select.action;
  };
  return {
    modes: [select],
    actions: {
      ...Object.fromEntries(Object.entries(GIZMOS).map(([id, mode]) => [id, chooseGizmo(mode)])),
      delete: () =>
        editor.commit(deleteThings(editor.level, editor.selection.value, catalog.value), []),
      cancel() {
        if (editor.takeover.value) editor.takeover.value.cancel();
        else if (editor.mode.value !== select.action) editor.mode.value = select.action;
        else editor.select([]);
      },
    },
    Toolbar: () => (
      <div class="toolbar-group">
        {Object.entries(GIZMOS).map(([id, mode]) => (
          <ActionButton
            key={id}
            id={id}
            pressed={editor.mode.value === select.action && gizmoMode.value === mode}
          />
        ))}
      </div>
    ),
    lists: [{ title: 'Outliner', View: () => <Outliner editor={editor} /> }],
    Inspector: () => <EntityInspector editor={editor} />,
  };
};
