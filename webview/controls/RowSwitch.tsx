import type { VNode } from 'preact';
import { Icon } from './Button';

interface RowSwitchProps {
  readonly icon: string;
  readonly label: string;
  /** If it says more than the label, such as a key. */
  readonly tooltip?: string;
  /** Otherwise it shows only under the pointer. */
  readonly on: boolean;
  onClick(event: MouseEvent): void;
}

/** A small button in a row of a list, such as an eye or a lock. */
export function RowSwitch({ icon, label, tooltip = label, on, onClick }: RowSwitchProps): VNode {
  return (
    <button
      class={`row-switch ${on ? 'on' : ''}`}
      tabIndex={-1}
      title={tooltip}
      aria-label={label}
      onClick={(event) => (event.stopPropagation(), onClick(event))}
    >
      <Icon name={icon} />
    </button>
  );
}
