import { computed, useSignal, useSignalEffect } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Icon, Link } from '../controls/Button';
import { MenuLayer } from '../controls/Menu';
import { Pane } from '../controls/Pane';
import { Tabs, type Tab } from '../controls/Tabs';
import { ActionButton, actionTooltip, systemKeys } from './ActionButton';
import { Busy } from './Busy';
import { Console, LOG_ICONS } from './Console';
import { ControlsSheet, type ControlGroup } from './ControlsSheet';
import { DiskBanner } from './DiskBanner';
import { host } from './host';
import { openSides, type Layout } from './layout';
import { logLines, type LogLine } from './log';
import { act, lock } from './view';
import './shell.css';

export function LockBanner(): VNode | null {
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
/** A plain line, such as an autosave's, does not take a warning's place. */
const latestNotice = computed(() => logLines.value.findLast(({ level }) => level !== 'plain'));

/** The latest warning or error, for when the console is folded away. */
export function Toast(): VNode | null {
  const line = useSignal<LogLine | undefined>(undefined);
  useSignalEffect(() => {
    line.value = latestNotice.value;
    const timer = setTimeout(() => (line.value = undefined), TOAST_MS);
    return () => clearTimeout(timer);
  });
  if (!line.value) return null;
  return (
    <div class={`toast ${line.value.level}`} role="status">
      <Icon name={LOG_ICONS[line.value.level]} />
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
  /** Buttons at the end of the line of hints. */
  readonly status?: ComponentChildren;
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
  status,
  gestures,
  children,
}: ShellProps): VNode {
  const consoleTab = useMemo(() => ({ title: 'Console', View: Console }), []);
  return (
    <div class="shell">
      <div class="toolbar" role="toolbar">
        {toolbar}
        <div class="toolbar-group end">
          <ActionButton id="togglePanels" pressed={openSides(layout).length === 0} />
          {left && <ActionButton id="toggleLeftPanel" />}
          <ActionButton id="toggleConsole" />
          {right && <ActionButton id="toggleRightPanel" />}
        </div>
      </div>
      <LockBanner />
      <DiskBanner />
      <div class="shell-body">
        {left && (
          <Pane side="left" state={layout.left}>
            {left}
          </Pane>
        )}
        <div class="shell-centre">
          <div class="stage">
            {children}
            <Busy />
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
      <div class="status-line">
        <div class="hints">{hints}</div>
        {status}
        <button
          class="hint end"
          data-name="showControls"
          title={actionTooltip('showControls')}
          onClick={() => act('showControls')}
        >
          <kbd>?</kbd> all controls
        </button>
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
