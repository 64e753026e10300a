import type { VNode } from 'preact';
import {
  describeThings,
  idsIn,
  notePinnedAt,
  noteThing,
  noteThings,
  noteTransform,
  withNotes,
} from '../../../src/core/edit/things';
import { count } from '../../../src/core/base';
import { layerKeyOf } from '../../../src/core/edit/layers';
import { headlineOf, PinnedNote, type Level } from '../../../src/core/model/level';
import { Form, updated, type Update } from '../../controls/Form';
import { RowSwitch } from '../../controls/RowSwitch';
import { TextField } from '../../controls/TextField';
import type { Phase } from '../../controls/editable';
import { Section } from '../../controls/Section';
import { VirtualList } from '../../controls/VirtualList';
import { listKeys } from '../../controls/keyboard';
import { frame } from '../camera';
import { historyOf } from '../editing/selecting';
import { stateOf } from '../editing/state';
import type { InspectorProps } from '../editing/thingView';
import type { LevelEditor } from '../editor';

function editNotes(
  editor: LevelEditor,
  ids: readonly string[],
  key: string,
  update: Update,
  phase?: Phase,
): void {
  const changed = (level: Level, id: string): PinnedNote => {
    const note = updated(level.pinnedNotes.get(id)!, key, update);
    return key === 'anchor' ? notePinnedAt(level, note, noteTransform(level, id).position) : note;
  };
  // Typed text is committed late, when its note may be gone.
  const present = ids.filter((id) => editor.level.pinnedNotes.has(id));
  if (present.length === 0) return;
  editor.edit(
    `Set ${key} of ${describeThings(editor.level, present.map(noteThing))}`,
    (level) =>
      withNotes(
        level,
        present.map((id) => [id, changed(level, id)]),
      ),
    phase,
  );
}

export function NoteInspector({ editor, ids }: InspectorProps): VNode {
  const notes = ids.flatMap((id) => editor.store.shown.value.pinnedNotes.get(id) ?? []);
  const text = notes[0]?.text ?? '';
  return (
    <Section title={ids.length === 1 ? 'Note' : count(ids.length, 'note')}>
      {ids.length === 1 && (
        <TextField
          key={ids[0]}
          label="Note"
          placeholder="What should the team know about this place?"
          value={text}
          multiline
          autoFocus={text === ''}
          onCommit={(typed) => editNotes(editor, ids, 'text', () => typed.trim())}
        />
      )}
      <Form
        schema={PinnedNote}
        only={['done', 'position', 'anchor']}
        values={notes}
        onEdit={(key, update, phase) => editNotes(editor, ids, key, update, phase)}
      />
    </Section>
  );
}

/** Every note, the open ones first. Choosing one goes to it. */
export function NoteList({ editor }: { editor: LevelEditor }): VNode {
  const notes = editor.level.pinnedNotes
    .sorted()
    .toSorted(
      ([, a], [, b]) =>
        Number(a.done ?? false) - Number(b.done ?? false) ||
        headlineOf(a).localeCompare(headlineOf(b)),
    );
  const selected = idsIn(editor.selection.value, noteThings.table);
  const current = notes.findIndex(([id]) => id === selected.at(-1));

  function choose(index: number): void {
    const [id] = notes[index];
    stateOf(editor).layers.reveal([layerKeyOf(editor.level, noteThing(id))]);
    historyOf(editor).select([noteThing(id)]);
    editor.viewport.rig.set({ focus: noteTransform(editor.level, id).position });
  }

  function row(index: number): VNode {
    const [id, note] = notes[index];
    const headline = headlineOf(note) || 'Empty note';
    return (
      <div
        key={id}
        class={`list-row note-row ${note.done ? 'done' : ''}`}
        role="option"
        aria-label={headline}
        aria-selected={selected.includes(id)}
        title={note.text}
        onClick={() => choose(index)}
        onDblClick={() => frame(editor, [noteThing(id)])}
      >
        <RowSwitch
          on
          icon={note.done ? 'pass-filled' : 'circle-large-outline'}
          label={note.done ? 'Open again' : 'Mark as done'}
          onClick={() => editNotes(editor, [id], 'done', () => !note.done)}
        />
        <span class="grow">{headline}</span>
      </div>
    );
  }

  return (
    <VirtualList
      label="Notes"
      count={notes.length}
      focus={current}
      row={row}
      onKeyDown={listKeys({ count: notes.length, current, choose })}
    />
  );
}
