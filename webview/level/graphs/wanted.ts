import { computed, type ReadonlySignal, type Signal } from '@preact/signals';
import { memoized } from '../../../src/core/base';
import { nodeIds, targetsOf } from '../../../src/core/edit/things';
import { catalog, remembered } from '../../shell/view';
import type { LevelEditor } from '../editor';
import { GRAPH_TOOL } from './graphTool';

/** Of a larger selection, only the last so many are asked what they refer to. */
const MAX_FOLLOWED = 50;

/** Whether every graph shows its nodes at all times. */
export const showsGraphs = memoized((_: LevelEditor): Signal<boolean> =>
  remembered('showGraphs', false),
);

/** The nodes whose graphs are being worked on: the selected ones, and those that the selection names. */
export const wantedNodes = (editor: LevelEditor): ReadonlySignal<ReadonlySet<string> | 'all'> =>
  computed(() => {
    // A takeover may be an eyedropper that waits for a node.
    if (showsGraphs(editor).value || editor.mode.value === GRAPH_TOOL || editor.takeover.value)
      return 'all';
    const selection = editor.selection.value;
    const targets = selection
      .slice(-MAX_FOLLOWED)
      .flatMap((thing) => targetsOf(editor.level, catalog.value, thing));
    return new Set(nodeIds([...selection, ...targets]));
  });
