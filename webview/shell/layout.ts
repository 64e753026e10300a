import { batch, signal, type Signal } from '@preact/signals';
import type { PaneState } from '../controls/Pane';
import { act, handleActions, remembered } from './view';

const SIDES = ['left', 'right', 'bottom'] as const;
type Side = (typeof SIDES)[number];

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
    togglePanels: panelSwitch(layout),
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

/** Closes every panel or, if none is open, brings back those that it closed. */
function panelSwitch(layout: Layout): () => void {
  const putAway = remembered<readonly Side[]>('panelsPutAway', []);
  return () => {
    const open = openSides(layout);
    const closed = putAway.value.length > 0 ? putAway.value : (['left', 'right'] as const);
    batch(() => {
      for (const side of open.length > 0 ? open : closed) setOpen(layout[side], open.length === 0);
      putAway.value = open.length > 0 ? [...new Set([...putAway.value, ...open])] : [];
    });
  };
}

export const openSides = (layout: Layout): Side[] =>
  SIDES.filter((side) => layout[side].value.open);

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
