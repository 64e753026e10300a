import { newId } from '../../../src/core/base';
import {
  idsIn,
  insertReroute,
  itemOf,
  refOf,
  type Item,
  type Point,
} from '../../../src/core/edit/nodes';
import { keepOwnMenu, openMenu } from '../../controls/Menu';
import { actionItem } from '../../shell/ActionButton';
import type { Editing } from '../context';
import type { NodeEditor } from '../editor';

/** From a reroute's corner to its middle. */
const REROUTE_MIDDLE: Point = [24, 12];

export function addReroute(editor: NodeEditor, wire: Item, [x, y]: Point): void {
  const id = newId();
  const position: Point = [x - REROUTE_MIDDLE[0], y - REROUTE_MIDDLE[1]];
  editor.apply('Add Reroute', (graph) => insertReroute(graph, refOf(wire).id, id, position), [
    itemOf('nodes', id),
  ]);
}

export function openItemMenu(
  { editor, contributions }: Editing,
  event: MouseEvent,
  item: Item,
): void {
  // A text field keeps VS Code's own menu.
  if ((event.target as Element).closest('.node-value')) return;
  keepOwnMenu(event);
  if (!editor.selection.value.includes(item)) editor.select([item]);
  const added = contributions.map(({ menu }) => menu?.() ?? []);
  if (refOf(item).table === 'wires') {
    const at = editor.camera.value!.pointer();
    const reroute = {
      label: 'Add Reroute',
      icon: 'circle',
      run: () => addReroute(editor, item, at),
    };
    return openMenu(event, [[reroute, actionItem('nodes.delete', { label: 'Delete' })], ...added]);
  }
  const disabled = idsIn(editor.selection.value, 'nodes').length === 0;
  openMenu(event, [
    [
      actionItem('nodes.cut', { label: 'Cut' }),
      actionItem('nodes.copy', { label: 'Copy' }),
      actionItem('nodes.duplicate', { label: 'Duplicate' }),
      actionItem('nodes.delete', { label: 'Delete' }),
    ],
    [actionItem('nodes.disconnect', { disabled }), actionItem('nodes.comment')],
    ...added,
  ]);
}
