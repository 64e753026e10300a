import { effect } from '@preact/signals';
import { describeThings, entityIds, entityThing } from '../../../../src/core/edit/things';
import { actionItem, actionTooltip } from '../../../shell/ActionButton';
import { setOpen } from '../../../shell/layout';
import { log } from '../../../shell/log';
import type { Feature } from '../../feature';
import type { Mark } from '../layerMarks';
import { stateOf } from '../state';
import { toggleMark } from './marks';
import { OutlineModel } from './outlineModel';
import { OutlineView } from './OutlineView';

const TITLE = 'Outliner';

/** The tree of entities, and hiding, locking and isolating them. */
export const outliner: Feature = (editor) => {
  const state = stateOf(editor);
  const { scene, viewport } = editor;
  const model = new OutlineModel(editor);
  const selected = (): string[] => entityIds(editor.selection.value);
  const onEntities = (run: (ids: string[]) => void) => (): unknown =>
    selected().length > 0 ? run(selected()) : log('warning', 'Select an entity first.');
  const marking = (mark: Mark) => (): unknown =>
    selected().length === 0 && editor.selection.value.length > 0
      ? log('warning', `Graphs, doodads and notes are ${mark} by layer, in the Layers tab.`)
      : onEntities((ids) => toggleMark(editor, mark, ids))();

  effect(() => {
    scene.entities.hide(state.isHidden.value);
    const isPlaying = editor.takeover.value?.exclusive ?? false;
    for (const { field } of [scene.doodads, scene.cover])
      field.object.visible = isPlaying || state.isolated.value.length === 0;
    viewport.redraw();
  });
  // What is made during an isolation should not vanish at once.
  editor.selection.subscribe(() => {
    const { isolated, isHidden } = state;
    const unseen = isolated.value.length > 0 ? selected().filter(isHidden.value) : [];
    if (unseen.length > 0) isolated.value = [...new Set([...isolated.value, ...unseen])];
  });

  const isolate = onEntities((ids) => {
    state.isolated.value = ids;
    log('plain', `Isolate ${describeThings(editor.level, ids.map(entityThing))}`);
  });
  return {
    lists: [{ title: TITLE, View: () => <OutlineView editor={editor} model={model} /> }],
    actions: {
      hide: marking('hidden'),
      lock: marking('locked'),
      isolate: () => (state.isolated.value.length > 0 ? (state.isolated.value = []) : isolate()),
      showAll() {
        state.hidden.value = state.isolated.value = state.layers.hidden.value = [];
        log('plain', 'Show all');
      },
      rename: onEntities((ids) => {
        setOpen(editor.layout.right, true);
        editor.list.value = TITLE;
        model.reveal(ids.at(-1)!);
        state.renaming.value = ids.at(-1);
      }),
    },
    menu() {
      const anyHidden = [state.hidden, state.isolated, state.layers.hidden].some(
        ({ value }) => value.length > 0,
      );
      const ids = selected().length > 0 ? ['hide', 'isolate', 'lock'] : [];
      return [...ids, ...(anyHidden ? ['showAll'] : [])].map((id) => actionItem(id));
    },
    Overlay: () =>
      state.isolated.value.length > 0 && !editor.takeover.value?.exclusive ? (
        <button
          class="isolation"
          title={actionTooltip('isolate', 'Show everything again')}
          onClick={() => (state.isolated.value = [])}
        >
          Isolated · click to leave
        </button>
      ) : null,
  };
};
