import '@xyflow/react/dist/base.css';
import { Background, MiniMap, ReactFlow, SelectionMode, type Node } from '@xyflow/react';
import type { VNode } from 'preact';
import { Empty } from '../../controls/Section';
import { lock } from '../../shell/view';
import { useData, useEditing } from '../context';
import { MAX_ZOOM, MIN_ZOOM } from './camera';
import { CommentView } from './CommentView';
import { NodeView, RerouteView } from './NodeView';
import { useCanvas } from './useCanvas';
import { WireView } from './WireView';
import { DraggedWire, Refusal } from './wiring';
import './canvas.css';
import './node.css';

const NODE_TYPES = { node: NodeView, reroute: RerouteView, comment: CommentView };
const EDGE_TYPES = { default: WireView };
const SNAP: [number, number] = [8, 8];
/** The middle and the right button. */
const PAN_BUTTONS = [1, 2];
const ADDING_KEYS = ['Shift', 'Control', 'Meta'];
const MINIMAP_SIZE = { width: 160, height: 104 };

const classOf = ({ className = '' }: Node): string => className;

export function Canvas(): VNode {
  const editing = useEditing();
  const { editor } = editing;
  const isEmpty = useData(() => editor.doc.nodes.size + editor.doc.comments.size === 0);
  return (
    <ReactFlow
      {...useCanvas(editing)}
      className={editor.camera.value ? 'ready' : ''}
      tabIndex={-1}
      nodeTypes={NODE_TYPES}
      edgeTypes={EDGE_TYPES}
      connectionLineComponent={DraggedWire}
      connectionRadius={14}
      connectOnClick={false}
      nodesDraggable={!lock.value}
      nodesConnectable={!lock.value}
      nodeDragThreshold={2}
      edgesFocusable={false}
      elevateNodesOnSelect={false}
      selectionOnDrag
      selectionMode={SelectionMode.Partial}
      selectionKeyCode={null}
      multiSelectionKeyCode={ADDING_KEYS}
      deleteKeyCode={null}
      panOnDrag={PAN_BUTTONS}
      zoomOnDoubleClick={false}
      minZoom={MIN_ZOOM}
      maxZoom={MAX_ZOOM}
      snapToGrid
      snapGrid={SNAP}
      attributionPosition="bottom-left"
    >
      <Background gap={24} size={1.5} />
      {editor.showsMinimap.value && !isEmpty && (
        <MiniMap pannable zoomable nodeClassName={classOf} style={MINIMAP_SIZE} />
      )}
      {isEmpty && (
        <Empty>
          This {editor.kind} is empty. Right-click to add{' '}
          {editor.kind === 'script' ? 'an event, such as Begin Play' : 'a node, such as Fractal'},
          then drag from its pins.
        </Empty>
      )}
      <Refusal />
    </ReactFlow>
  );
}
