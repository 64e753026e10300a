import { signal } from '@preact/signals';
import { NodeResizer, type NodeProps, type OnResize } from '@xyflow/react';
import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import { refOf, rounded, withComment, type Item } from '../../../src/core/edit/nodes';
import { CommentBox } from '../../../src/core/model/nodes';
import { withDefaults } from '../../../src/core/records';
import type { Phase } from '../../controls/editable';
import { TextField } from '../../controls/TextField';
import { lock } from '../../shell/view';
import { useData, useEditing } from '../context';

/** The comment whose text is being typed. */
export const typingIn = signal<string | undefined>(undefined);

const TINTS = {
  Grey: '#808080',
  Red: '#d9534f',
  Amber: '#d9a03f',
  Green: '#4fa85f',
  Blue: '#4a8fd9',
  Violet: '#9a6fd9',
};

export function CommentView({ id: item, selected }: NodeProps): VNode {
  const { editor } = useEditing();
  const { id } = refOf(item as Item);
  const { text, color } = useData(() =>
    withDefaults(CommentBox, editor.store.shown.value.comments.get(id)),
  );
  const change = (label: string, fields: CommentBox, phase: Phase = 'commit'): void =>
    editor.edit(label, ({ doc }) => withComment(doc, id, fields), phase);
  // The resizer starts afresh, and drops its drag, whenever it is given new functions.
  const [resizing, resized] = (['preview', 'commit'] as const).map((phase) =>
    useCallback(
      (_: unknown, { x, y, width, height }: Omit<Parameters<OnResize>[1], 'direction'>) =>
        change(
          'Resize comment',
          { position: rounded([x, y]), size: rounded([width, height]) },
          phase,
        ),
      [],
    ),
  );
  const editable = selected && !lock.value;
  return (
    <div class="comment" style={{ '--tint': color }}>
      <header title="Double-click to edit" onDblClick={() => editable && (typingIn.value = id)}>
        {typingIn.value === id ? (
          <span class="node-value nodrag nokey">
            <TextField
              label="Comment"
              value={text}
              autoFocus
              onCommit={(text) => change('Edit comment', { text })}
              onLeave={() => (typingIn.value = undefined)}
            />
          </span>
        ) : (
          <span class="comment-text">{text}</span>
        )}
        {editable &&
          Object.entries(TINTS).map(([name, color]) => (
            <button
              key={name}
              class="tint nodrag"
              title={name}
              style={{ background: color }}
              onClick={() => change('Colour comment', { color })}
            />
          ))}
      </header>
      <NodeResizer
        isVisible={editable}
        minWidth={128}
        minHeight={64}
        onResize={resizing}
        onResizeEnd={resized}
      />
    </div>
  );
}
