import { signal, type Signal } from '@preact/signals';
import type { PaneState } from '../controls/Pane';
import { act, handleActions, remembered } from './view';

export interface Layout {
  readonly left: Signal<PaneState>;
  readonly right: Signal<PaneState>;
  readonly bottom: Signal<PaneState>;
  /** The title of the tab that shows below. */
  readonly drawer: Signal<string>;
  /** Whether the list of all controls is open. */
  readonly controls: Signal<boolean>;
}

export function createLayout(): Layout {
  const layout = {
    left: remembered('leftPane', { size: 240, open: true }),
    right: remembered('rightPane', { size: 290, open: true }),
    bottom: remembered('bottomPane', { size: 170, open: false }),
    drawer: remembered('drawer', 'Console'),
    controls: signal(false),
  };
  const toggle = (pane: Signal<PaneState>) => () => setOpen(pane, !pane.value.open);
  handleActions({
    toggleLeftPanel: toggle(layout.left),
    toggleRightPanel: toggle(layout.right),
    toggleConsole: toggle(layout.bottom),
    showControls: () => (layout.controls.value = !layout.controls.value),
  });
  // By its character, which no keybinding can name: each keyboard layout has it on another key.
  document.addEventListener('keydown', (event) => {
    if (event.key !== '?') return;
    event.preventDefault();
    event.stopPropagation();
    void act('showControls');
  });
  return layout;
}

export function setOpen(pane: Signal<PaneState>, open: boolean): void {
  pane.value = { ...pane.peek(), open };
}

/** Brings a tab beside the console into sight. */
export function openDrawer(layout: Layout, title: string): void {
  layout.drawer.value = title;
  setOpen(layout.bottom, true);
}

export const isDrawerOpen = ({ bottom, drawer }: Layout, title: string): boolean =>
  bottom.value.open && drawer.value === title;
