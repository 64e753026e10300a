import { computed, effect } from '@preact/signals';
import { isRowKind } from '../../../src/core/model/graphs';
import { isCourseNode, successorsOf, uphillRiverLinks } from '../../../src/core/scene/graphs';
import { nodeTransform } from '../../../src/core/scene/links';
import { count } from '../../../src/core/base';
import { graphNodeThings, nodeIds, nodeThing } from '../../../src/core/edit/things';
import { wayOf } from '../../../src/core/scene/rows';
import { actionItem } from '../../shell/ActionButton';
import { log } from '../../shell/log';
import { catalog } from '../../shell/view';
import { stateOf } from '../editing/state';
import type { LevelEditor } from '../editor';
import type { Feature } from '../feature';
import { NODE_ACTIONS, selectionActions } from './commands';
import { GatesField } from './GatesField';
import { GraphList, KindPicker } from './GraphPanels';
import { GRAPH_TOOL, GraphTool } from './graphTool';
import { HIGHLIGHT_COLOR, showHighlight } from './highlight';
import { setLinksBold } from './linkLines';
import { BOX } from './markers';
import { NodeInspector } from './NodeInspector';
import { GraphOverlay, isOnBridge } from './overlay';
import { showsGraphs, wantedNodes } from './wanted';

/** Says so in the console when an edit, of a river or of the land under it, makes it run uphill. */
function warnOfUphillRivers(editor: LevelEditor): void {
  let known = new Set(uphillRiverLinks(editor.level).map(String));
  editor.store.onLanded(() => {
    const links = uphillRiverLinks(editor.level);
    const fresh = links.filter((link) => !known.has(String(link)));
    known = new Set(links.map(String));
    if (fresh.length === 0) return;
    log('warning', `A river runs uphill along ${count(fresh.length, 'link')}.`, () =>
      editor.select(fresh.flat().map(nodeThing)),
    );
  });
}

/** Drawing, showing and editing patrols, walls, water, swamps, roads, rivers, rows and a team's own graphs. */
export const graphs: Feature = (editor) => {
  const overlay = new GraphOverlay(editor, wantedNodes(editor));
  const tool = new GraphTool(editor, overlay);
  const selectedNodes = computed(() => nodeIds(editor.selection.value));
  editor.scene.pickables.set('graphNodes', overlay);
  stateOf(editor).views.set(graphNodeThings, {
    Inspector: NodeInspector,
    // Things can be put on a bridge, but not the nodes that it is made from.
    isSurface: (_, hit) =>
      isOnBridge(editor.level, hit) &&
      !selectedNodes.value.some((node) => isCourseNode(editor.level.graphNodes.get(node))),
  });
  warnOfUphillRivers(editor);
  effect(() => {
    setLinksBold(editor.mode.value === GRAPH_TOOL || selectedNodes.value.length > 0);
    editor.viewport.redraw();
  });
  showHighlight(editor.viewport, () => {
    const level = editor.store.shown.value;
    const boxes = selectedNodes.value
      .filter((id) => level.graphNodes.has(id))
      .map((id) => ({ shape: BOX, transform: nodeTransform(level, id), color: HIGHLIGHT_COLOR }));
    const { config } = catalog.value;
    // A click on a piece selects the node that its link leaves, and this shows which link that is.
    const [only, ...others] = selectedNodes.value;
    const isOfRow =
      others.length === 0 && isRowKind(config, level.graphNodes.get(only ?? '')?.kind);
    const arrows = (isOfRow ? successorsOf(level.graphNodes, only) : []).map((to) => ({
      path: wayOf(level, config, [only, to]),
      color: HIGHLIGHT_COLOR,
    }));
    return { boxes, arrows };
  });

  return {
    modes: [
      {
        action: GRAPH_TOOL,
        hints: () => tool.hints(),
        moreHints: [
          ['Click a node, while drawing', 'join it, or close the loop'],
          ['Click a link, while drawing', 'join it at a new node'],
          ['Shift+Click a node', 'add it to the selection'],
          ['Esc', 'finish the chain'],
        ],
        press: (pointer) => tool.press(pointer),
        hover: (pointer) => tool.hover(pointer),
        Options: () => <KindPicker tool={tool} editor={editor} />,
      },
    ],
    actions: {
      ...selectionActions(editor, () => tool.endChain()),
      'graph.toggle': () => (showsGraphs(editor).value = !showsGraphs(editor).value),
    },
    menu: () => (selectedNodes.value.length === 0 ? [] : NODE_ACTIONS.map((id) => actionItem(id))),
    widgets: { gates: GatesField },
    lists: [{ title: 'Graphs', View: () => <GraphList editor={editor} /> }],
  };
};
