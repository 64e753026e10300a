import type { ComponentChildren, VNode } from 'preact';
import { idsIn } from '../../../../src/core/edit/things';
import { FieldSearch } from '../../../controls/FieldSearch';
import { Empty } from '../../../controls/Section';
import type { LevelEditor } from '../../editor';
import { stateOf } from '../state';

/** The inspector of each kind of thing that is selected. */
export function Inspector({
  editor,
  notes,
}: {
  editor: LevelEditor;
  notes: ComponentChildren;
}): VNode {
  const selection = editor.selection.value;
  if (selection.length === 0)
    return <Empty>Click something in the scene or the outliner to edit it here.</Empty>;
  return (
    <FieldSearch label="Search the inspector">
      {notes}
      {[...stateOf(editor).views].map(([{ table }, view]) => {
        const ids = idsIn(selection, table);
        return ids.length > 0 && <view.Inspector key={table} editor={editor} ids={ids} />;
      })}
    </FieldSearch>
  );
}
