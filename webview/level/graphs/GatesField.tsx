import type { VNode } from 'preact';
import { isGate, type GraphNode } from '../../../src/core/model/graphs';
import { Checkbox } from '../../controls/Choices';
import { type WidgetProps } from '../../controls/Form';

/** A box for each link that leaves a node of a row. */
export function GatesField({ label, owners, onEdit }: WidgetProps): VNode {
  const [node, ...others] = owners as readonly GraphNode[];
  const { next = [] } = node;
  if (others.length > 0) return <span class="muted">Click one piece</span>;
  if (next.length === 0) return <span class="muted">No link leaves this node</span>;
  const toggle = (to: string, isOpen: boolean): void =>
    onEdit(() => next.filter((id) => (id === to ? isOpen : isGate(node, id))), 'commit');
  return (
    <>
      {next.map((to, index) => (
        <Checkbox
          key={to}
          label={next.length > 1 ? `${label} ${index + 1}` : label}
          value={isGate(node, to)}
          onEdit={(isOpen) => toggle(to, isOpen)}
        />
      ))}
    </>
  );
}
