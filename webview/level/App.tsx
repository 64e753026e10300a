import type { ComponentType, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { actionOf } from '../../src/core/edit/actions';
import { WidgetContext } from '../controls/Form';
import { Pane, type PaneState } from '../controls/Pane';
import { Tabs } from '../controls/Tabs';
import type { ControlGroup } from '../shell/ControlsSheet';
import { Hints, Shell, type Hint } from '../shell/Shell';
import { remembered } from '../shell/view';
import { Inspector } from './editing/inspector/Inspector';
import { INSPECTOR, type LevelEditor } from './editor';
import type { Contribution, Mode } from './feature';
import { ToolButtons } from './ToolButtons';
import './level.css';

const CAMERA_HINTS: readonly Hint[] = [
  ['Alt+Drag', 'orbit'],
  ['Middle drag', 'pan'],
  ['Right drag + WASD', 'fly'],
];

const MORE_CAMERA_HINTS: readonly Hint[] = [
  ['Shift+Alt+Drag', 'pan'],
  ['Wheel', 'zoom'],
  ['Right drag + Q E', 'fly down, up'],
  ['Right drag + Wheel', 'flying speed'],
  ['Right click', 'context menu'],
];

const gesturesOf = (contributions: readonly Contribution[]): ControlGroup[] => [
  { title: 'Navigation', controls: [...CAMERA_HINTS, ...MORE_CAMERA_HINTS] },
  ...contributions
    .flatMap(({ modes = [] }) => modes)
    .map(({ action, hints, moreHints = [] }) => ({
      title: actionOf(action).title,
      controls: [...hints(), ...moreHints],
    })),
];

interface AppProps {
  readonly editor: LevelEditor;
  readonly contributions: readonly Contribution[];
  activeMode(): Mode;
}

function RightPanel({ editor, contributions }: Omit<AppProps, 'activeMode'>): VNode {
  const { listPane, panels } = useMemo(() => {
    return {
      listPane: remembered<PaneState>('listPane', { open: true }),
      panels: [
        {
          title: INSPECTOR,
          View: () => (
            <Inspector
              editor={editor}
              notes={contributions.map(
                ({ SelectionNotes }, index) => SelectionNotes && <SelectionNotes key={index} />,
              )}
            />
          ),
        },
        ...contributions.flatMap(({ panels = [] }) => panels),
      ],
    };
  }, []);
  return (
    <>
      <Pane side="top" state={listPane}>
        <Tabs tabs={contributions.flatMap(({ lists = [] }) => lists)} active={editor.list} />
      </Pane>
      <Tabs tabs={panels} active={editor.panel} />
    </>
  );
}

function HintLine({ editor, activeMode }: Omit<AppProps, 'contributions'>): VNode {
  const takeover = editor.takeover.value;
  return (
    <Hints
      hints={[...(takeover ?? activeMode()).hints(), ...(takeover?.exclusive ? [] : CAMERA_HINTS)]}
    />
  );
}

export function App({ editor, contributions, activeMode }: AppProps): VNode {
  const widgets = useMemo(
    () => Object.assign({}, ...contributions.map(({ widgets }) => widgets)),
    [],
  );
  const mount = useMemo(
    () => (element: HTMLElement | null) => element?.append(editor.viewport.canvas),
    [],
  );
  const each = (part: 'Toolbar' | 'ViewBar' | 'Status' | 'Overlay'): VNode[] =>
    contributions.flatMap((contribution, index) => {
      const Part: ComponentType | undefined = contribution[part];
      return Part ? <Part key={index} /> : [];
    });
  const mode = activeMode();
  const exclusive = editor.takeover.value?.exclusive;
  const toolbar = (
    <>
      <ToolButtons modes={contributions.flatMap(({ modes = [] }) => modes)} active={mode} />
      {each('Toolbar')}
    </>
  );
  const options = mode.Options && (
    <>
      <h2 class="panel-title">{actionOf(mode.action).title}</h2>
      <div class={`tab-content ${mode.needsRoom ? 'needs-room' : ''}`} key={mode.action}>
        <mode.Options />
      </div>
    </>
  );
  return (
    <WidgetContext.Provider value={widgets}>
      <Shell
        layout={editor.layout}
        toolbar={toolbar}
        left={!exclusive && options}
        right={!exclusive && <RightPanel editor={editor} contributions={contributions} />}
        drawers={contributions.flatMap(({ drawers = [] }) => drawers)}
        status={!exclusive && each('Status')}
        gestures={() => gesturesOf(contributions)}
        hints={<HintLine editor={editor} activeMode={activeMode} />}
      >
        <div ref={mount} />
        {each('Overlay')}
        {!exclusive && <div class="card view-bar">{each('ViewBar')}</div>}
      </Shell>
    </WidgetContext.Provider>
  );
}
