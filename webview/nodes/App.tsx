import { ReactFlowProvider } from '@xyflow/react';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { WidgetContext } from '../controls/Form';
import { Tabs } from '../controls/Tabs';
import { Hints, Shell, type Hint } from '../shell/Shell';
import { Canvas } from './canvas/Canvas';
import { EditingContext, type Editing } from './context';
import './panels.css';

const HINTS: readonly Hint[] = [
  ['Right click', 'add a node'],
  ['Drag a pin', 'wire'],
  ['Right drag', 'pan'],
  ['Drag', 'select'],
  ['Alt+Click a pin', 'break wires'],
  ['Double click a wire', 'reroute'],
  ['C', 'comment'],
  ['F', 'frame'],
];

export function App(editing: Editing): VNode {
  const { editor, contributions } = editing;
  const widgets = useMemo(
    () => Object.assign({}, ...contributions.map(({ widgets }) => widgets)),
    [],
  );
  const panels = contributions.flatMap(({ panels = [] }) => panels);
  return (
    <EditingContext.Provider value={editing}>
      <WidgetContext.Provider value={widgets}>
        <Shell
          layout={editor.layout}
          toolbar={contributions.map(({ Toolbar }, index) => Toolbar && <Toolbar key={index} />)}
          right={<Tabs tabs={panels} active={editor.panel} />}
          drawers={contributions.flatMap(({ drawers = [] }) => drawers)}
          hints={<Hints hints={HINTS} />}
        >
          <ReactFlowProvider>
            <Canvas />
          </ReactFlowProvider>
          {contributions.map(({ Overlay }, index) => Overlay && <Overlay key={index} />)}
        </Shell>
      </WidgetContext.Provider>
    </EditingContext.Provider>
  );
}
