import { graphsHolding } from '../../../src/core/scene/graphs';
import {
  closeSelected,
  insertInSelected,
  linkSelected,
  reverseSelected,
  unlinkSelected,
  type SelectionEdit,
} from '../../../src/core/edit/graphs';
import { nodeIds, nodeThing } from '../../../src/core/edit/things';
import { catalog, type ActionHandlers } from '../../shell/view';
import type { LevelEditor } from '../editor';

/** By action. */
const GRAPH_EDITS: Readonly<Record<string, SelectionEdit>> = {
  'graph.link': linkSelected,
  'graph.close': closeSelected,
  'graph.insert': insertInSelected,
  'graph.unlink': unlinkSelected,
  'graph.reverse': reverseSelected,
};

/** What the inspector and the context menu offer for selected nodes. */
export const NODE_ACTIONS = ['graph.select', ...Object.keys(GRAPH_EDITS)];

/** The actions on selected nodes. `done` runs after each edit. */
export function selectionActions(editor: LevelEditor, done: () => void): ActionHandlers {
  const selected = (): string[] => nodeIds(editor.selection.value);
  const running = (edit: SelectionEdit) => (): void => {
    const { change, select } = edit(editor.level, catalog.value.config, selected());
    editor.commit(change, select?.map(nodeThing));
    done();
  };
  return {
    ...Object.fromEntries(Object.entries(GRAPH_EDITS).map(([id, edit]) => [id, running(edit)])),
    'graph.select'() {
      const nodes = graphsHolding(editor.level, selected()).flatMap((graph) => graph.nodes);
      editor.select([...editor.selection.value, ...nodes.map(nodeThing)]);
    },
  };
}
