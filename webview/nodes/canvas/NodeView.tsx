import { useUpdateNodeInternals, type NodeProps } from '@xyflow/react';
import type { VNode } from 'preact';
import { memo } from 'preact/compat';
import { useEffect } from 'preact/hooks';
import { faceOf, SIDES, type NodeFace } from '../../../src/core/model/nodes';
import { changePinCount, refOf, type Item } from '../../../src/core/edit/nodes';
import { Icon, IconButton } from '../../controls/Button';
import { useData, useEditing } from '../context';
import { PinHandle, PinRow, ValueControl, ValueLabel } from './PinRow';

function useFace(item: Item): NodeFace | undefined {
  const { editor } = useEditing();
  const face = useData(() => faceOf(editor.shown.value, refOf(item).id));
  const measurePins = useUpdateNodeInternals();
  const names = JSON.stringify(SIDES.map((side) => face?.[side].map(({ name }) => name)));
  useEffect(() => measurePins(item), [names]);
  return face;
}

function Badges({ id }: { id: string }): VNode {
  const { contributions } = useEditing();
  const badges = useData(() =>
    contributions.flatMap(({ markNode }) => markNode?.(id)?.badges ?? []),
  );
  return (
    <div class="node-badges">
      {badges.map(({ icon, tooltip, text, color, onClick }) => (
        <span
          key={tooltip}
          class={`node-badge ${onClick ? 'nodrag clickable' : ''}`}
          title={tooltip}
          style={{ color }}
          onClick={onClick}
        >
          <Icon name={icon} />
          {text}
        </span>
      ))}
    </div>
  );
}

function PinCounter({ id, face }: { id: string; face: NodeFace }): VNode {
  const { editor } = useEditing();
  const change = (label: string, step: number) => () =>
    editor.apply(`${label} ${face.title}`, (graph) => changePinCount(graph, id, step));
  return (
    <div class="node-row pin-counter nodrag">
      <IconButton
        icon="add"
        tooltip="Add a pin"
        name="add-pin"
        disabled={!face.pinCount!.canAdd}
        onClick={change('Add a pin to', 1)}
      />
      <IconButton
        icon="remove"
        tooltip="Remove the last pin"
        name="remove-pin"
        disabled={!face.pinCount!.canRemove}
        onClick={change('Remove a pin from', -1)}
      />
    </div>
  );
}

/** Its position is among its props, but a move changes nothing inside a node. */
const sameNode = (a: NodeProps, b: NodeProps): boolean => a.id === b.id;

export const NodeView = memo(({ id: item }: NodeProps): VNode | null => {
  const { contributions } = useEditing();
  const { id } = refOf(item as Item);
  const face = useFace(item as Item);
  if (!face) return null;
  const [inputs, outputs] = SIDES.map((side) =>
    face[side].map((pin) => <PinRow key={pin.name} node={id} side={side} face={pin} />),
  );
  return (
    <div class="node" data-title={face.title}>
      <Badges id={id} />
      <header title={face.description}>{face.title}</header>
      <div class="node-body">
        <div class="node-inputs">
          {inputs}
          {face.settings.map((setting) => (
            <div key={setting.name} class="node-row setting">
              <ValueLabel {...setting} />
              <ValueControl node={id} face={setting} />
            </div>
          ))}
          {!face.category && <div class="node-row setting unwired">Unknown node</div>}
        </div>
        <div class="node-outputs">
          {outputs}
          {face.pinCount && <PinCounter id={id} face={face} />}
          {contributions.map(
            ({ NodeFooter }, index) => NodeFooter && <NodeFooter key={index} id={id} />,
          )}
        </div>
      </div>
    </div>
  );
}, sameNode);

export const RerouteView = memo(({ id: item }: NodeProps): VNode | null => {
  const { id } = refOf(item as Item);
  const face = useFace(item as Item);
  if (!face) return null;
  return (
    <div
      class={`reroute type-${face.outputs[0].type}`}
      data-title={face.title}
      title={face.description}
    >
      <Badges id={id} />
      {SIDES.map((side) =>
        face[side].map((pin) => <PinHandle key={pin.name} node={id} side={side} face={pin} />),
      )}
    </div>
  );
}, sameNode);
