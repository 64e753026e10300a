import type { Signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { clamp } from '../../src/core/base';
import { trackDrag } from './drag';

export interface PaneState {
  /** In pixels. Without it, the style sheet decides until the pane is resized. */
  readonly size?: number;
  readonly open: boolean;
}

const [SMALLEST, LARGEST] = [90, 900];

/** A panel at one side of its container, resized by dragging its inner edge. */
export function Pane({
  side,
  state,
  children,
}: {
  side: 'left' | 'right' | 'top' | 'bottom';
  state: Signal<PaneState>;
  children: ComponentChildren;
}): VNode | null {
  const { size, open } = state.value;
  if (!open) return null;
  const upright = side === 'left' || side === 'right';
  const resize = (start: PointerEvent): void => {
    const { offsetWidth, offsetHeight } = (start.currentTarget as HTMLElement).parentElement!;
    const sign = side === 'left' || side === 'top' ? 1 : -1;
    trackDrag(start, {
      move({ clientX, clientY }) {
        const wanted = upright
          ? offsetWidth + sign * (clientX - start.clientX)
          : offsetHeight + sign * (clientY - start.clientY);
        state.value = { open, size: clamp(wanted, SMALLEST, LARGEST) };
      },
    });
  };
  return (
    <div class={`pane ${side}`} style={{ [upright ? 'width' : 'height']: size && `${size}px` }}>
      {children}
      <div class="sash" onPointerDown={resize} />
    </div>
  );
}
