import { newId } from '../../src/core/base';
import { SIDES, wiresOf, type CommentBox } from '../../src/core/model/nodes';
import {
  dissolveItems,
  itemOf,
  placedItems,
  refOf,
  removeItems,
  resetGraph,
  rounded,
  withComment,
} from '../../src/core/edit/nodes';
import { IconButton } from '../controls/Button';
import { ActionButton } from '../shell/ActionButton';
import { host } from '../shell/host';
import { log } from '../shell/log';
import { lock } from '../shell/view';
import { typingIn } from './canvas/CommentView';
import { boundsOf } from './canvas/geometry';
import type { NodeEditor } from './editor';
import type { Feature } from './feature';
import { describeItems } from './labels';
import { openSearch, Search } from './Search';

const [COMMENT_MARGIN, COMMENT_HEADER] = [24, 32];

/** Around the selection or, without one, at the pointer. */
function commentPlace(editor: NodeEditor): CommentBox {
  const around = editor.selection.value.filter((item) => refOf(item).table !== 'wires');
  if (around.length === 0) return { position: editor.camera.value!.pointer() };
  const { x, y, width, height } = boundsOf(editor.doc, around);
  return {
    position: rounded([x - COMMENT_MARGIN, y - COMMENT_MARGIN - COMMENT_HEADER]),
    size: rounded([width + 2 * COMMENT_MARGIN, height + 2 * COMMENT_MARGIN + COMMENT_HEADER]),
  };
}

export const commands: Feature = (editor) => {
  const { selection, camera, graph, showsMinimap } = editor;
  const selected = (): string => describeItems(graph.value, selection.value);
  return {
    Overlay: Search,
    Toolbar: () => {
      const disabled = lock.value !== undefined;
      return (
        <>
          <div class="toolbar-group">
            <ActionButton id="nodes.add" label="Add Node" disabled={disabled} />
            <ActionButton id="nodes.comment" disabled={disabled} />
            <ActionButton
              id="nodes.duplicate"
              disabled={disabled || selection.value.length === 0}
            />
            <ActionButton id="nodes.delete" disabled={disabled || selection.value.length === 0} />
          </div>
          <div class="toolbar-group">
            <ActionButton id="frame" />
            <ActionButton id="nodes.toggleMinimap" pressed={showsMinimap.value} />
          </div>
          <div class="toolbar-group">
            <IconButton
              icon="folder-opened"
              tooltip="Open Script or Generator…"
              name="openGraph"
              onClick={() => host.tell('runCommand', 'openGraph')}
            />
            <ActionButton id="nodes.reset" disabled={disabled} />
          </div>
        </>
      );
    },
    actions: {
      cancel: () => editor.select([]),
      frame: () => camera.value?.frame(selection.value),
      'nodes.selectAll': () => editor.select(placedItems(editor.doc)),
      'nodes.toggleMinimap': () => (showsMinimap.value = !showsMinimap.value),
      'nodes.add': () => camera.value && openSearch(camera.value.pointer()),
      'nodes.comment'() {
        const [id, comment] = [newId(), { text: 'Comment', ...commentPlace(editor) }];
        const after = [itemOf('comments', id)];
        if (editor.apply('Add comment', ({ doc }) => withComment(doc, id, comment), after))
          typingIn.value = id;
      },
      'nodes.delete': () =>
        selection.value.length > 0 &&
        editor.apply(`Delete ${selected()}`, (graph) => dissolveItems(graph, selection.value), []),
      'nodes.disconnect'() {
        const wires = editor.selectedNodes.value.flatMap((node) =>
          SIDES.flatMap((side) =>
            wiresOf(editor.doc, node, side).map(([id]) => itemOf('wires', id)),
          ),
        );
        if (wires.length > 0)
          editor.apply(`Break wires of ${selected()}`, ({ doc }) => removeItems(doc, wires));
      },
      'nodes.reset'() {
        if (editor.apply('Reset Graph', ({ doc }) => resetGraph(doc), []))
          log('success', 'The graph is empty. Undo brings it back.');
      },
    },
  };
};
