import type { ComponentChildren, VNode } from 'preact';
import { useSignal } from '@preact/signals';
import { useId, useRef } from 'preact/hooks';
import { clamp } from '../../src/core/base';
import { Icon } from './Button';
import './popover.css';

const [WIDTH, MARGIN] = [250, 4];

interface PopoverProps {
  readonly icon: string;
  readonly title: string;
  /** A stable name, for tests. */
  readonly name: string;
  readonly children: ComponentChildren;
}

/** A button that drops a panel of options. Esc or a click elsewhere closes it. */
export function Popover({ icon, title, name, children }: PopoverProps): VNode {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const corner = useSignal<{ left: number; top: number } | undefined>(undefined);
  const toggle = ({ newState }: ToggleEvent): void => {
    const { left, bottom } = button.current!.getBoundingClientRect();
    corner.value =
      newState === 'open'
        ? { left: clamp(left, MARGIN, innerWidth - WIDTH - MARGIN), top: bottom + MARGIN }
        : undefined;
  };
  // The Esc that closes it would also deselect, by its keybinding.
  const keepEscape = (event: KeyboardEvent): void => {
    if (corner.value && event.key === 'Escape') event.stopPropagation();
  };
  const { left = 0, top = 0 } = corner.value ?? {};
  return (
    <div class="popover-owner" onKeyDown={keepEscape}>
      <button ref={button} title={title} aria-label={title} data-name={name} popovertarget={id}>
        <Icon name={icon} />
      </button>
      <div
        id={id}
        popover="auto"
        role="dialog"
        aria-label={title}
        style={`left: ${left}px; top: ${top}px; width: ${WIDTH}px; max-height: calc(100% - ${top + MARGIN}px)`}
        onBeforeToggle={toggle}
      >
        {corner.value && children}
      </div>
    </div>
  );
}
