import { signal, useSignal, useSignalEffect, type Signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Icon, Link } from '../controls/Button';
import { MenuLayer } from '../controls/Menu';
import { Pane, type PaneState } from '../controls/Pane';
import { Tabs, type Tab } from '../controls/Tabs';
import { ActionButton, actionTooltip, systemKeys } from './ActionButton';
import { Console, LEVEL_ICONS } from './Console';
import { ControlsSheet, type ControlGroup } from './ControlsSheet';
import { host } from './host';
import { logLines, type LogLine } from './log';
import { act, handleActions, lock, remembered } from './view';
import './shell.css';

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
  const toggle = (pane: Signal<PaneState>) => () =>
    (pane.value = { ...pane.value, open: !pane.value.open });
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

function LockBanner(): VNode | null {
  if (!lock.value) return null;
  const { message, line, column } = lock.value;
  return (
    <div class={`banner ${line ? 'error' : ''}`} role="alert">
      <Icon name="lock" />
      <span>
        {line && 'Editing is locked. '}
        {message}{' '}
        {line && <Link onClick={() => host.tell('showText', line, column)}>Go to line {line}</Link>}
      </span>
    </div>
  );
}

const TOAST_MS = 7000;

/** The latest warning or error, for when the console is folded away. */
function Toast(): VNode | null {
  const line = useSignal<LogLine | undefined>(undefined);
  useSignalEffect(() => {
    const last = logLines.value.at(-1);
    line.value = last && last.level !== 'plain' ? last : undefined;
    const timer = setTimeout(() => (line.value = undefined), TOAST_MS);
    return () => clearTimeout(timer);
  });
  if (!line.value) return null;
  return (
    <div class={`toast ${line.value.level}`} role="status">
      <Icon name={LEVEL_ICONS[line.value.level]} />
      <span>{line.value.message}</span>
    </div>
  );
}

interface ShellProps {
  readonly layout: Layout;
  readonly toolbar: ComponentChildren;
  readonly left?: ComponentChildren;
  readonly right?: ComponentChildren;
  /** Tabs beside the console. */
  readonly drawers?: readonly Tab[];
  readonly hints: ComponentChildren;
  /** What the mouse does, for the list of all controls. */
  gestures?(): readonly ControlGroup[];
  readonly children: ComponentChildren;
}

/** The frame that all editors share: toolbar, side panels, console and a line of hints. */
export function Shell({
  layout,
  toolbar,
  left,
  right,
  drawers = [],
  hints,
  gestures,
  children,
}: ShellProps): VNode {
  const consoleTab = useMemo(() => ({ title: 'Console', View: Console }), []);
  return (
    <div class="shell">
      <div class="toolbar" role="toolbar">
        {toolbar}
        <div class="toolbar-group end">
          {left && <ActionButton id="toggleLeftPanel" />}
          <ActionButton id="toggleConsole" />
          {right && <ActionButton id="toggleRightPanel" />}
        </div>
      </div>
      <LockBanner />
      <div class="shell-body">
        {left && (
          <Pane side="left" state={layout.left}>
            {left}
          </Pane>
        )}
        <div class="shell-centre">
          <div class="stage">
            {children}
            {!layout.bottom.value.open && <Toast />}
          </div>
          <Pane side="bottom" state={layout.bottom}>
            <Tabs tabs={[consoleTab, ...drawers]} active={layout.drawer} />
          </Pane>
        </div>
        {right && (
          <Pane side="right" state={layout.right}>
            {right}
          </Pane>
        )}
      </div>
      <div class="hints">
        <button
          class="hint end"
          data-name="showControls"
          title={actionTooltip('showControls')}
          onClick={() => act('showControls')}
        >
          <kbd>?</kbd> all controls
        </button>
        {hints}
      </div>
      {layout.controls.value && (
        <ControlsSheet
          gestures={gestures?.() ?? []}
          close={() => (layout.controls.value = false)}
        />
      )}
      <MenuLayer />
    </div>
  );
}

/** A key or gesture, and what it does. */
export type Hint = readonly [keys: string, meaning: string];

export function Hints({ hints }: { hints: readonly Hint[] }): VNode {
  return (
    <>
      {hints.map(([keys, meaning]) => (
        <span key={keys} class="hint">
          <kbd>{systemKeys(keys)}</kbd> {meaning}
        </span>
      ))}
    </>
  );
}
