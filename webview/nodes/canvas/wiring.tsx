import { signal } from '@preact/signals';
import {
  getBezierPath,
  useConnection,
  type ConnectionLineComponentProps,
  type FinalConnectionState,
} from '@xyflow/react';
import type { VNode } from 'preact';
import {
  connect,
  nodeTitle,
  typeAt,
  wireBetween,
  wireProblem,
  type Graph,
  type PinRef,
} from '../../../src/core/model/nodes';
import { fittingPin, refOf, type Item } from '../../../src/core/edit/nodes';
import { Icon } from '../../controls/Button';
import { log } from '../../shell/log';
import { useEditing } from '../context';
import type { NodeEditor } from '../editor';
import { openSearch } from '../Search';
import { pinOfHandle } from './pinIds';

/** The pin from which a wire is being dragged. */
export const draggedPin = signal<PinRef | undefined>(undefined);

export function problemBetween(
  { doc, library, catalog }: Graph,
  a: PinRef,
  b: PinRef,
): string | undefined {
  return a.side === b.side
    ? `A wire leads from an output to an input, and these are both ${a.side}.`
    : wireProblem(doc, library, catalog, wireBetween(a, b));
}

function join(editor: NodeEditor, a: PinRef, b: PinRef): void {
  const graph = editor.graph.value;
  const problem = problemBetween(graph, a, b);
  if (problem) return log('warning', problem);
  const wire = wireBetween(a, b);
  const label = `Wire ${nodeTitle(graph, wire.from)} to ${nodeTitle(graph, wire.to)}`;
  editor.apply(label, () => connect(graph, wire));
}

/** A wire is let go: on a pin, on a node, which offers the pin that fits best, or on nothing. */
export function dropWire(
  editor: NodeEditor,
  { target }: Event,
  { toHandle, to }: FinalConnectionState,
): void {
  const from = draggedPin.value;
  draggedPin.value = undefined;
  if (!from || !(target instanceof Element) || !target.closest('.react-flow')) return;
  const item = target.closest<HTMLElement>('.react-flow__node-node')?.dataset.id as
    Item | undefined;
  const node = item && refOf(item).id;
  if (toHandle) return join(editor, from, pinOfHandle(toHandle));
  if (node === from.node) return;
  if (!node) return openSearch([to!.x, to!.y], from);
  const pin = fittingPin(editor.graph.value, node, from);
  if (pin) join(editor, from, pin);
  else log('warning', `${nodeTitle(editor.graph.value, node)} has no pin that takes this wire.`);
}

export function DraggedWire(props: ConnectionLineComponentProps): VNode | null {
  const { editor } = useEditing();
  const { fromX, fromY, fromPosition, toX, toY, toPosition } = props;
  const [path] = getBezierPath({
    sourceX: fromX,
    sourceY: fromY,
    sourcePosition: fromPosition,
    targetX: toX,
    targetY: toY,
    targetPosition: toPosition,
  });
  const from = draggedPin.value;
  return from ? (
    <path d={path} class={`dragged-wire type-${typeAt(editor.graph.value, from)}`} />
  ) : null;
}

/** Says beside the pointer why the pin under it refuses the wire. */
export function Refusal(): VNode | null {
  const { editor } = useEditing();
  const { toHandle, pointer } = useConnection();
  const from = draggedPin.value;
  const problem =
    from && toHandle && problemBetween(editor.graph.value, from, pinOfHandle(toHandle));
  if (!problem) return null;
  return (
    <div
      class="refusal error"
      role="alert"
      style={{ '--x': `${pointer.x}px`, top: `${pointer.y}px` }}
    >
      <Icon name="circle-slash" />
      {problem}
    </div>
  );
}
