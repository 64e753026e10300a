import { signal, type Signal } from '@preact/signals';
import { memoized } from '../../../src/core/base';
import { setOpen } from '../../shell/layout';
import { log } from '../../shell/log';
import type { LevelEditor } from '../editor';

export interface FilterRequest {
  readonly id: string;
  /** Laid over those that the filter was last used with. */
  readonly params?: object;
  /** The mode to go back to when the filter is applied or cancelled. */
  readonly returnTo: string;
}

export const FILTER_MODE = 'tool.filters';

export const filterRequestOf = memoized((_: LevelEditor): Signal<FilterRequest | undefined> =>
  signal(undefined),
);

/** Shows a registered filter's form in the tool panel, with a preview, progress and Apply. */
export function openFilter(editor: LevelEditor, id: string, params?: object): void {
  const { mode, layout, takeover } = editor;
  if (takeover.value?.exclusive) return log('warning', 'Stop playing to run a filter.');
  takeover.value?.cancel();
  const returnTo = mode.value;
  mode.value = FILTER_MODE;
  setOpen(layout.left, true);
  filterRequestOf(editor).value = { id, params, returnTo };
}
