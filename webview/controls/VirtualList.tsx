import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

export const ROW_HEIGHT = 22;
const SPARE_ROWS = 6;

interface VirtualListProps {
  readonly label: string;
  readonly role?: 'listbox' | 'tree';
  readonly count: number;
  readonly rowHeight?: number;
  /** A row to scroll into view. */
  readonly focus?: number;
  row(index: number): VNode;
  /** Lets the list take the keyboard. */
  onKeyDown?(event: KeyboardEvent): void;
}

/** Renders only the rows in sight, so that its cost does not grow with the list. */
export function VirtualList({
  label,
  role = 'listbox',
  count,
  rowHeight = ROW_HEIGHT,
  focus = -1,
  row,
  onKeyDown,
}: VirtualListProps): VNode {
  const list = useRef<HTMLDivElement>(null);
  const top = useSignal(0);
  const height = useSignal(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => (height.value = contentRect.height));
    observer.observe(list.current!);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const element = list.current!;
    const y = focus * rowHeight;
    if (focus >= 0)
      element.scrollTop = Math.min(
        y,
        Math.max(element.scrollTop, y + rowHeight - element.clientHeight),
      );
  }, [focus]);

  const first = Math.max(0, Math.min(Math.floor(top.value / rowHeight), count) - SPARE_ROWS);
  const length = Math.min(count - first, Math.ceil(height.value / rowHeight) + 2 * SPARE_ROWS);
  return (
    <div
      class="virtual-list"
      ref={list}
      role={role}
      aria-label={label}
      tabIndex={onKeyDown && 0}
      onKeyDown={onKeyDown}
      onScroll={({ currentTarget }) => (top.value = currentTarget.scrollTop)}
    >
      <div style={{ height: `${count * rowHeight}px`, paddingTop: `${first * rowHeight}px` }}>
        {Array.from({ length }, (_, offset) => row(first + offset))}
      </div>
    </div>
  );
}
