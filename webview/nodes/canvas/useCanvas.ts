import { effect, signal, untracked } from '@preact/signals';
import {
  useReactFlow,
  useReactFlowStoreApi,
  type ReactFlowProps,
  type Viewport,
} from '@xyflow/react';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { placedItems, type Item } from '../../../src/core/edit/nodes';
import { wireProblem } from '../../../src/core/model/nodes';
import { remembered } from '../../shell/view';
import type { Editing } from '../context';
import { openSearch } from '../Search';
import { cameraOf } from './camera';
import { canvasEdges, canvasNodes } from './elements';
import { measured } from './geometry';
import { Gestures } from './gestures';
import { addReroute, openItemMenu } from './menus';
import { pinOfHandle, wireOfConnection } from './pinIds';
import { draggedPin, dropWire } from './wiring';

/** Keeps the canvas in step with the editor, and gives the props that handle the mouse. */
export function useCanvas(editing: Editing): ReactFlowProps {
  const { editor } = editing;
  const [flow, stores] = [useReactFlow(), useReactFlowStoreApi()];
  const { gestures, started, viewport } = useMemo(
    () => ({
      gestures: new Gestures(editor),
      started: signal(false),
      viewport: remembered<Viewport | undefined>('viewport', undefined),
    }),
    [],
  );

  useLayoutEffect(() => {
    // As props they would arrive a frame late, and a dragged node would trail the pointer.
    const { setNodes, setEdges } = stores.optionsStore.getState();
    canvasNodes(editing, gestures.moving).subscribe(setNodes);
    canvasEdges(editing).subscribe(setEdges);
    effect(() => {
      if (editor.camera.value || !started.value) return;
      if (!placedItems(editor.doc).every((item) => measured.value.has(item))) return;
      untracked(() => {
        editor.camera.value = cameraOf(editor, flow, stores);
        const selection = editor.selection.value;
        if (!viewport.value || selection.length > 0) editor.camera.value.frame(selection);
      });
    });
    const escape = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || !(gestures.cancel() || draggedPin.value)) return;
      event.stopPropagation();
      draggedPin.value = undefined;
    };
    window.addEventListener('keydown', escape, true);
  }, []);

  return useMemo((): ReactFlowProps => {
    const placeOf = ({ clientX, clientY }: MouseEvent): { x: number; y: number } =>
      flow.screenToFlowPosition({ x: clientX, y: clientY });
    const onPane = ({ target }: Event): boolean => (target as Element).matches('.react-flow__pane');
    const search = (): void => openSearch(editor.camera.value!.pointer());
    return {
      defaultViewport: viewport.peek(),
      onInit: () => (started.value = true),
      onMoveEnd: (_, moved) => (viewport.value = moved),
      onNodesChange: gestures.changed,
      onEdgesChange: gestures.changed,
      onPointerDownCapture(event: PointerEvent) {
        // The canvas swallows the press that would take the focus out of a field.
        if (!(event.target as Element).closest('.node-value'))
          (event.currentTarget as HTMLElement).focus({ preventScroll: true });
        if (onPane(event) && event.button === 0) gestures.beginBox(placeOf(event), event.shiftKey);
      },
      onPointerUp: (event: PointerEvent) => gestures.endBox(placeOf(event)),
      onDblClick: (event: MouseEvent) => onPane(event) && search(),
      onPaneContextMenu: search,
      onNodeContextMenu: (event, { id }) => openItemMenu(editing, event, id as Item),
      onEdgeContextMenu: (event, { id }) => openItemMenu(editing, event, id as Item),
      onEdgeDoubleClick(event, { id }) {
        const { x, y } = flow.screenToFlowPosition(
          { x: event.clientX, y: event.clientY },
          { snapToGrid: false },
        );
        addReroute(editor, id as Item, [x, y]);
      },
      isValidConnection(connection) {
        const { doc, library, catalog } = editor.graph.value;
        return !wireProblem(doc, library, catalog, wireOfConnection(connection));
      },
      onConnectStart: (_, { nodeId, handleId, handleType }) =>
        (draggedPin.value = pinOfHandle({ nodeId: nodeId!, id: handleId, type: handleType! })),
      onConnectEnd: (event, state) => dropWire(editor, event, state),
    };
  }, []);
}
