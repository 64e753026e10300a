import { Handle, Position } from '@xyflow/react';
import type { VNode } from 'preact';
import {
  disconnect,
  nodeTitle,
  type PinFace,
  type PinRef,
  type Side,
  type ValueFace,
} from '../../../src/core/model/nodes';
import { setValue } from '../../../src/core/edit/nodes';
import { sameValue } from '../../../src/core/records';
import { Widget } from '../../controls/Form';
import { lock } from '../../shell/view';
import { useEditing } from '../context';
import { handleIdOf } from './pinIds';
import { draggedPin, problemBetween } from './wiring';

/** What an input without a wire or a value stands for. */
const UNWIRED: Partial<Record<PinFace['type'], string>> = { entity: 'self', domain: 'terrain' };

export function ValueControl({ node, face }: { node: string; face: ValueFace }): VNode {
  const { editor } = useEditing();
  const { name, title, value } = face;
  const schema = face.schema!.type ? face.schema! : { ...face.schema!, widget: 'anything' };
  const kind = schema.widget ?? (schema.enum || schema.refersTo ? 'choice' : schema.type);
  return (
    <span class={`node-value nodrag nopan nokey ${kind}-value`} inert={lock.value !== undefined}>
      <Widget
        label={title}
        schema={schema}
        owners={[]}
        values={[value]}
        onEdit={(update, phase) =>
          editor.edit(
            `Set ${title} of ${nodeTitle(editor.graph.value, node)}`,
            (graph) => setValue(graph, node, name, update(value)),
            phase,
          )
        }
      />
    </span>
  );
}

export function ValueLabel({ title, schema }: ValueFace): VNode {
  return (
    <span class="node-label" title={schema?.description}>
      {title}
      {schema?.unit && <span class="unit"> {schema.unit}</span>}
    </span>
  );
}

interface PinProps {
  readonly node: string;
  readonly side: Side;
  readonly face: PinFace;
}

export function PinHandle({ node, side, face }: PinProps): VNode {
  const { editor } = useEditing();
  const pin: PinRef = { node, side, name: face.name };
  const from = draggedPin.value;
  const unfit = from && !sameValue(from, pin) && problemBetween(editor.graph.value, from, pin);
  const pressed = (event: MouseEvent): void => {
    if (!event.altKey) return;
    const label = `Break wires of ${nodeTitle(editor.graph.value, node)}`;
    editor.apply(label, ({ doc }) => disconnect(doc, pin));
  };
  return (
    <Handle
      id={handleIdOf(face.name)}
      type={side === 'inputs' ? 'target' : 'source'}
      position={side === 'inputs' ? Position.Left : Position.Right}
      isConnectable={!lock.value}
      className={`pin type-${face.type} ${face.wired ? 'wired' : ''} ${unfit ? 'unfit' : ''}`}
      data-pin={`${side}/${face.name}`}
      title={
        { exec: 'Flow', pass: 'Any wire' }[face.type as string] ?? `${face.title}: ${face.type}`
      }
      onMouseDown={pressed}
    />
  );
}

export function PinRow(props: PinProps): VNode {
  const { node, side, face } = props;
  const isOpen = side === 'inputs' && !face.wired;
  return (
    <div class={`node-row ${face.lost ? 'lost' : ''}`}>
      <PinHandle {...props} />
      <ValueLabel {...face} />
      {isOpen && face.schema && <ValueControl node={node} face={face} />}
      {isOpen && UNWIRED[face.type] && <span class="unwired">{UNWIRED[face.type]}</span>}
    </div>
  );
}
