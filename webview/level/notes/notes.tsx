import { newId } from '../../../src/core/base';
import { notePinnedAt, noteThing, noteThings, withNotes } from '../../../src/core/edit/things';
import { diffDocs } from '../../../src/core/records';
import { groundHeight } from '../../../src/core/scene/terrain';
import { actionItem } from '../../shell/ActionButton';
import { dropPoint } from '../editing/commands';
import { stateOf } from '../editing/state';
import { surfaceFinder } from '../editing/surfaces';
import { INSPECTOR, type LevelEditor } from '../editor';
import type { Feature } from '../feature';
import { NoteInspector, NoteList } from './NotePanels';
import { Pins } from './Pins';
import './notes.css';

/** On whatever is under the mouse, or else in the middle of the view. */
function addNote(editor: LevelEditor): void {
  if (editor.takeover.value?.exclusive) return;
  const { level, pointer, viewport } = editor;
  const surface = pointer && surfaceFinder(editor, level, [])(viewport.rayAt(pointer));
  const [x, y, z] = surface?.point ?? dropPoint(editor);
  const anchor = Math.abs(y - groundHeight(level, x, z)) < 0.05 ? 'ground' : undefined;
  const id = newId();
  const pinned = withNotes(level, [[id, notePinnedAt(level, { anchor }, [x, y, z])]]);
  if (editor.commit(diffDocs('Pin a note', level, pinned), [noteThing(id)]))
    editor.showPanel(INSPECTOR);
}

/** Notes for the team, pinned to places in the level. */
export const pinnedNotes: Feature = (editor) => {
  const pins = new Pins(editor);
  editor.scene.pickables.set(noteThings.table, pins);
  stateOf(editor).views.set(noteThings, { Inspector: NoteInspector });
  return {
    actions: { 'notes.add': () => addNote(editor) },
    menu: () => [actionItem('notes.add')],
    lists: [
      {
        title: 'Notes',
        View: () => <NoteList editor={editor} />,
        isShown: () => editor.level.pinnedNotes.size > 0,
      },
    ],
    Overlay: pins.View,
  };
};
